// Widgets inside a widget, as a lesson's are in its player. `holder.py` is the other half.

const LEAVING = "chicago-teach:leaving";
const ROOM_FOR_FEEDBACK = 110;

const ownParts = (root, selector) => [...root.querySelectorAll(selector)].filter((part) => part.closest(".ct") === root);

class Slots {
  #wires = new Map();
  #tidyUps = new Map();

  constructor(root, host) {
    Object.assign(this, { root, host });
  }

  // A wire that cannot be found has been closed, and a newer page is on its way.
  async fetch(page) {
    const ids = [...page.querySelectorAll("[data-slot]")].map((slot) => slot.dataset.key);
    const find = async (id) => this.#wires.set(id, await this.host.getModel(`anywidget:${id}`));
    await Promise.allSettled(ids.filter((id) => !this.#wires.has(id)).map(find));
  }

  fill(isOver = false) {
    const slots = isOver ? [] : ownParts(this.root, "[data-slot]");
    for (const [slot, tidyUp] of this.#tidyUps) {
      if (slots.includes(slot)) continue;
      tidyUp();
      this.#tidyUps.delete(slot);
      if (!slots.some((other) => other.dataset.key === slot.dataset.key)) this.#wires.delete(slot.dataset.key);
    }
    for (const slot of slots) {
      const wire = this.#wires.get(slot.dataset.key);
      if (!wire || this.#tidyUps.has(slot)) continue;
      this.#tidyUps.set(slot, render(wire, `anywidget:${slot.dataset.key}`, slot, "holder" in slot.dataset && this.host));
    }
  }
}

// The focus goes to a new step's heading, unless it is at work somewhere that is still on the page.
function arrive(root, heading, focused, speak) {
  const isOurs = focused.closest(".ct") === root || !focused.isConnected;
  if (!isOurs) return speak(heading.textContent);
  heading.focus({ preventScroll: true });
  heading.closest(".ct-top").scrollIntoView({ block: "nearest" });
}

// It is settled as a step arrives, with room left for feedback, so that no text moves afterwards.
function spreadOut(root) {
  const [stage] = ownParts(root, ".ct-stage");
  if (!stage?.lastElementChild) return;
  root.dataset.roomy = "";
  const spare = stage.getBoundingClientRect().bottom - stage.lastElementChild.getBoundingClientRect().bottom;
  if (spare < ROOM_FOR_FEEDBACK) delete root.dataset.roomy;
}

function listenAsHolder(root, send) {
  const isOwn = (event) => event.composedPath().find((node) => node.classList?.contains("ct")) === root;
  const press = (control) => {
    if (!control || control.ariaDisabled === "true") return;
    // Whatever is half typed must reach its widget before that is closed.
    root.querySelectorAll(".ct").forEach((inner) => inner.dispatchEvent(new Event(LEAVING)));
    send(control.dataset.action, control.value);
  };
  // The second half of a double click would pass over a step unseen.
  root.addEventListener("click", (event) => isOwn(event) && event.detail < 2 && press(event.target.closest("button[data-action]")));
  root.addEventListener("change", (event) => isOwn(event) && press(event.target));
  root.addEventListener("keydown", (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.repeat);
    if (!isOwn(event) || !isPlain || event.target.matches("select")) return;
    const button = ownParts(root, "[data-key]").find((each) => each.dataset.shortcut === event.key);
    if (button) event.preventDefault();
    press(button);
  });
}

// The lab extension opens a file in a tab. Elsewhere, as in an app, it is an ordinary link.
function followLink(event) {
  const link = event.target.closest("a[data-file]");
  if (!link || event.defaultPrevented) return;
  const wish = new CustomEvent("chicago-teach:open", { detail: link, cancelable: true });
  if (!window.dispatchEvent(wish)) event.preventDefault();
}
