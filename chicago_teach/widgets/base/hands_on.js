// Answering by hand. All that moves is drawn here, and Python hears only the answer's pieces.
// Each kind says how to read those from the page, and what a pointer or a key does to it.

const DRAG_PIXELS = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const allIn = (box, selector) => [...box.querySelectorAll(selector)];
const between = (low, value, high) => Math.min(high, Math.max(low, value));
const centreOf = (node) => {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
};
const piecesOf = (board) => JSON.stringify(KINDS[board.dataset.kind].pieces(board));

// While a board is held, patching leaves it alone, until Python has drawn that very answer.
const hold = (board) => (board.dataset.held = "in hand");

function commit(board) {
  const field = board.querySelector("[name=answer]");
  board.dataset.held = field.value = piecesOf(board);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function followPointer(start, move, end) {
  const stop = new AbortController();
  const hear = (name, then) => {
    const ours = (event) => event.pointerId === start.pointerId && then(event);
    document.addEventListener(name, ours, { signal: stop.signal, capture: true });
  };
  hear("pointermove", move);
  for (const name of ["pointerup", "pointercancel"]) hear(name, (event) => (stop.abort(), end(event)));
}

const sketch = {
  pieces: (board) => allIn(board, "[data-bar]").flatMap((bar) => [bar.dataset.bar, bar.value]),
  show(board, slider) {
    slider.nextElementSibling.style.setProperty("--height", slider.value / slider.max);
    board.querySelector(".ct-draw-here")?.remove();
  },
  press(board, start) {
    const plot = start.target.closest(".ct-plot");
    if (!plot) return;
    start.preventDefault();
    const sliders = allIn(plot, "[data-bar]");
    let last = null;
    const draw = ({ clientX, clientY }) => {
      const { left, bottom, width, height } = plot.getBoundingClientRect();
      const at = between(0, Math.floor(((clientX - left) / width) * sliders.length), sliders.length - 1);
      const now = { at, x: ((clientX - left) / width) * sliders.length, y: (bottom - clientY) / height };
      const set = (place, share) => {
        sliders[place].value = Math.round(between(0, share, 1) * sliders[place].max);
        sketch.show(board, sliders[place]);
      };
      // A bar keeps the height at which the finger crossed its middle, however quick the sweep.
      const from = last ?? now;
      const crossed = (place) => (place + 0.5 - from.x) * (place + 0.5 - now.x) <= 0 && from.x !== now.x;
      const isLeaving = (now.x - from.x) * (now.x - at - 0.5) > 0 && Math.abs(now.x - (last?.began ?? now.x)) > 0.5;
      if (!isLeaving) set(at, now.y);
      sliders.forEach((_, place) => {
        if (crossed(place)) set(place, from.y + ((now.y - from.y) * (place + 0.5 - from.x)) / (now.x - from.x));
      });
      last = { ...now, began: last?.began ?? now.x };
    };
    hold(board);
    draw(start);
    followPointer(start, draw, () => commit(board));
  },
  key(board, event) {
    const sliders = allIn(board, "[data-bar]");
    const [across] = ARROWS[event.key] ?? [];
    if (!across || !sliders.includes(event.target)) return;
    event.preventDefault();
    sliders[sliders.indexOf(event.target) + across]?.focus();
  },
};

const place = {
  pieces: (board) => (board.querySelector(".is-waiting") ? [] : [board.querySelector("[type=range]").value]),
  show(board, slider) {
    const marker = board.querySelector(".ct-marker");
    marker.classList.remove("is-waiting");
    marker.style.setProperty("--at", (slider.value - slider.min) / (slider.max - slider.min));
    marker.firstChild.textContent = slider.ariaValueText = `${slider.value} ${slider.dataset.unit}`.trim();
  },
  press(board, start) {
    if (!start.target.closest(".ct-scale")) return;
    start.preventDefault();
    const slider = board.querySelector("[type=range]");
    const move = ({ clientX }) => {
      const { left, width } = board.querySelector(".ct-rail").getBoundingClientRect();
      slider.value = Number(slider.min) + between(0, (clientX - left) / width, 1) * (slider.max - slider.min);
      place.show(board, slider);
    };
    hold(board);
    slider.focus({ preventScroll: true, focusVisible: false });
    move(start);
    followPointer(start, move, () => commit(board));
  },
  key(board, { key, target }) {
    // At the low end these change nothing, but they are how to put the marker there.
    if (!["Home", "ArrowLeft", "ArrowDown"].includes(key) || !board.querySelector(".is-waiting")) return;
    place.show(board, target);
    commit(board);
  },
};

const fill = {
  fields: (board) => allIn(board, "[data-place]").sort((a, b) => a.dataset.place - b.dataset.place),
  pieces: (board) => fill.fields(board).map((field) => field.value),
  show(board, field) {
    field.closest(".ct-blank").className = "ct-blank";
    field.removeAttribute("aria-invalid");
  },
  key(board, event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.value) return;
    const fields = allIn(board, "[data-place]");
    const next = fields.slice(fields.indexOf(event.target) + 1).find((field) => !field.value);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation(); // Or the half-finished answer would be checked.
    next.focus();
  },
};

const select = {
  pieces: (board) => allIn(board, ":checked").map((box) => box.value),
  show(board, tapped) {
    for (const box of [tapped, ...allIn(board, "[data-just-one] :checked")]) {
      box.checked &&= box === tapped;
      board.querySelector(`[data-for="${CSS.escape(box.value)}"]`)?.classList.toggle("is-lit", box.checked);
    }
  },
  click(board, { target }) {
    if (target.dataset.for) board.querySelector(`[value="${target.dataset.for}"]`).click();
  },
  key(board, event) {
    const boxes = allIn(board, "[type=checkbox]");
    if (event.key === "Tab" && event.target.hasAttribute("tabindex")) {
      boxes.forEach((box) => (box.tabIndex = box === event.target ? 0 : -1));
    }
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [[across, down], [x, y]] = [ARROWS[event.key], centreOf(event.target)];
    const cost = (box) => {
      const [u, v] = centreOf(box);
      const [ahead, aside] = [(u - x) * across + (v - y) * down, Math.abs((u - x) * down + (v - y) * across)];
      return ahead > 4 ? ahead + 2 * aside : Infinity;
    };
    const [nearest] = boxes.filter((box) => cost(box) < Infinity).sort((a, b) => cost(a) - cost(b));
    nearest?.focus();
  },
};

// What the two sorts share. `put(board, card, target)` moves a card, and returns words for where it went.
function cardGame({ pieces, targetAt, put, neighbour, afterPicking }) {
  const picked = (board) => board.querySelector("[aria-pressed=true]");
  const nameOf = (card) => card.textContent.length < 200 && !card.matches(".is-picture") ? card.textContent : card.dataset.card;
  const pick = (board, card) => {
    allIn(board, "[data-card]").forEach((each) => (each.ariaPressed = each === card));
    card ? hold(board) : commit(board);
  };
  const move = (board, card, target, say) => {
    const cards = allIn(board, "[data-card]");
    const [before, hadFocus] = [cards.map(centreOf), card === document.activeElement];
    card.style.translate = "";
    if (target) say(`${nameOf(card)}: ${put(board, card, target)}.`);
    if (hadFocus) card.focus({ preventScroll: true });
    if (!matchMedia("(prefers-reduced-motion)").matches) {
      cards.forEach((each, n) => {
        const [from, to] = [before[n], centreOf(each)];
        const translate = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
        each.animate({ translate }, { duration: 160, easing: "ease-out" });
      });
    }
    pick(board, null);
  };
  return {
    pieces,
    press(board, start, say) {
      const card = start.target.closest("[data-card]");
      if (!card) return;
      const zoom = card.currentCSSZoom ?? 1;
      let over = null;
      const drag = (event) => {
        const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
        if (!card.matches(".is-dragged") && Math.hypot(across, down) < DRAG_PIXELS) return;
        hold(board);
        card.classList.add("is-dragged");
        card.style.translate = `${across / zoom}px ${down / zoom}px`;
        over?.classList.remove("is-aimed-at");
        over = targetAt(board, card, event);
        over?.classList.add("is-aimed-at");
      };
      followPointer(start, drag, ({ type }) => {
        if (!card.matches(".is-dragged")) return;
        over?.classList.remove("is-aimed-at");
        move(board, card, type === "pointerup" && over, say);
        setTimeout(() => card.classList.remove("is-dragged")); // The click that ends a drag is no tap.
      });
    },
    click(board, event, say) {
      if (board.querySelector(".is-dragged")) return;
      const [card, inHand] = [event.target.closest("[data-card]"), picked(board)];
      const target = inHand && card !== inHand && targetAt(board, inHand, event);
      if (target) {
        move(board, inHand, target, say);
        if (!event.detail) (board.querySelector(".ct-unsorted [data-card]") ?? inHand).focus();
      } else if (card) {
        pick(board, card === inHand ? null : card);
        if (!event.detail && card !== inHand) afterPicking?.(board);
      } else if (event.target.closest("button")) say("Choose a card first.");
    },
    key(board, event, say) {
      if (event.key === "Escape" && picked(board)) {
        picked(board).focus();
        pick(board, null);
      }
      const [card, arrow] = [event.target.closest("[data-card]"), ARROWS[event.key]];
      if (!card || !arrow) return;
      event.preventDefault();
      move(board, card, neighbour(board, card, arrow[0] + arrow[1]), say);
    },
  };
}

const sort = cardGame({
  pieces: (board) =>
    allIn(board, ".ct-sort-group [data-card]").flatMap((card) => [card.dataset.card, card.closest(".ct-sort-group").dataset.group]),
  targetAt(board, card, { type, target, clientX, clientY }) {
    const under = type === "click" ? [target] : document.elementsFromPoint(clientX, clientY);
    const pile = under.find((each) => type === "click" || !card.contains(each))?.closest("[data-group]");
    // A tap on another card beside it is a change of mind.
    const isSwap = type === "click" && target.closest("[data-card]") && (pile.contains(card) || !pile.dataset.group);
    return board.contains(pile) && !isSwap ? pile : null;
  },
  put(board, card, pile) {
    const heap = pile.querySelector(".ct-sort-cards");
    const later = [...heap.children].find((each) => each.dataset.rank - card.dataset.rank > 0);
    heap.insertBefore(card, later ?? null);
    return pile.ariaLabel;
  },
  neighbour(board, card, step) {
    const piles = allIn(board, "[data-group]");
    return piles.at((piles.indexOf(card.closest("[data-group]")) + step) % piles.length);
  },
  afterPicking: (board) => board.querySelector(".ct-pile-name").focus(),
});

const order = cardGame({
  pieces: (board) => allIn(board, "[data-card]").map((card) => card.dataset.card),
  targetAt(board, card, { type, target, clientX, clientY }) {
    if (type === "click") return target.closest("[data-card]");
    const [across, down] = card.style.translate.split(" ").map(parseFloat);
    const distance = (each) => {
      const [x, y] = centreOf(each);
      const [homeX, homeY] = each === card ? [x - across, y - (down || 0)] : [x, y];
      return Math.hypot(homeX - clientX, homeY - clientY);
    };
    const [nearest] = allIn(board, "[data-card]").sort((a, b) => distance(a) - distance(b));
    return nearest === card ? null : nearest;
  },
  put(board, card, other) {
    const cards = allIn(board, "[data-card]");
    cards.indexOf(card) < cards.indexOf(other) ? other.after(card) : other.before(card);
    return `${cards.indexOf(other) + 1} of ${cards.length}`;
  },
  neighbour: (board, card, step) => (step > 0 ? card.nextElementSibling : card.previousElementSibling),
});

const KINDS = { sketch, place, fill, select, sort, order };

function listenToHands(root) {
  const say = (words) => {
    const line = Object.assign(document.createElement("p"), { textContent: words });
    root.querySelector(".ct-voice").replaceChildren(line);
  };
  const hear = (name, then) =>
    root.addEventListener(name, (event) => {
      const board = event.target.closest("[data-kind]");
      if (KINDS[board?.dataset.kind]) then(KINDS[board.dataset.kind], board, event);
    }, true);
  hear("pointerdown", (kind, board, event) => event.button === 0 && kind.press?.(board, event, say));
  hear("click", (kind, board, event) => kind.click?.(board, event, say));
  hear("keydown", (kind, board, event) => kind.key?.(board, event, say));
  hear("input", (kind, board, { target }) => {
    if (target.type === "hidden") return;
    kind.show(board, target);
    commit(board);
  });
  root.addEventListener("submit", ({ target }) => {
    const board = target.querySelector("[data-kind]");
    if (!KINDS[board?.dataset.kind]) return;
    board.querySelector("[name=answer]").value = piecesOf(board);
    delete board.dataset.held;
  }, true);
}
