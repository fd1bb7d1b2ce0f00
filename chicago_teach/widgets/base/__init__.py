"""What every widget is built on. These are the names that one needs to declare itself.

- An argument is a `Setting`, a `Switch`, or a `Condition` that a lesson's items can earn. With
  `decides=True` it helps to find the stored screen, so one added later must default to None.
- A field of the state that is made with `passing(default)` is never stored.
- Change the record with `_add_samples`, or `with self._changing() as record`. Draw from it only
  through `_read` and its relatives, since the widget is redrawn only when what it read changes.
- Before wiping anything, call `_offer_undo`. A button takes `data_ask=` if its work cannot be
  undone, and `data_once=` if a double click must not press it twice.
- `_fields.number` takes a number as it is typed, and `_animation.start` plays a generator.
- Subclass `Repeating` or `Growing` to repeat a trial, `Revealing` to offer the exact answer,
  `Solving` for slow work, `CardTable` to play cards, or `Holder` to have other widgets inside.
- An `InputError` shows as advice. Any other exception shows as a crash, which fails any test.
- Sync no changing trait on a `Surface`. `script.py` says why.
- Saved games' pictures embed the styles, so after changing those, run
  `make notebooks ARGS=playground`.
"""

from chicago_teach.widgets.base.animation import SPEEDS, Steps
from chicago_teach.widgets.base.repeating import Repeating
from chicago_teach.widgets.base.revealing import Revealing, Showing
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Condition, Result, Setting, SetUp, Switch, action
