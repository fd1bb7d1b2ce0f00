"""A walk does a lesson's labs and questions as a student might, and checks what they show."""

from tests.walks import card_lessons, dice_lessons

WALKS = dice_lessons.WALKS | card_lessons.WALKS
