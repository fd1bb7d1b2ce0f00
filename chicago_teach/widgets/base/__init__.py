"""What every widget is built on. These are the names that one needs to declare itself."""

from chicago_teach.widgets.base.animation import SPEEDS, Steps
from chicago_teach.widgets.base.repeating import Repeating
from chicago_teach.widgets.base.revealing import Revealing, Showing
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Condition, Result, Setting, SetUp, Switch, action
