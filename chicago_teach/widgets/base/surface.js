// The browser's half of every widget. Python draws the HTML; this patches it into the page,
// reports clicks, and speaks announcements.

const FOCUSABLE = "a, button, input, select, textarea, summary, [tabindex]";
const PATIENCE_MS = 5000;
const DRAFT_MS = 300;
const POLL_MS = 1000;
const REMEDY = "voila" in document.body.dataset ? "reload this page" : "choose Run > Run All Cells";
const NO_ANSWER =
  `Python has not answered yet. If nothing happens, ${REMEDY}. ` +
  "On Binder, you may need to open your link again.";

// scrollIntoView would move the whole notebook as well.
function follow(cell) {
  const box = cell.closest(".ct-scroll");
  const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
  const offset = (low, high, from, to) => (low < from || high > to ? (low + high - from - to) / 2 : 0);
  const zoom = box.currentCSSZoom ?? 1; // An app's page is enlarged, and scrolling ignores that.
  box.scrollLeft += offset(inner.left, inner.right, outer.left + 100 * zoom, outer.right - 60 * zoom) / zoom;
  box.scrollTop += offset(inner.top, inner.bottom, outer.top + 44 * zoom, outer.bottom) / zoom;
}

// Run All leaves JupyterLab on the last cell, and a student at the end of the lesson.
// The notebook's first widget takes them back up.
function returnAfterRunAll(root, tries = 150, isLate = false) {
  const again = (wait, late) => tries && setTimeout(() => returnAfterRunAll(root, tries - 1, late), wait);
  if (!root.isConnected) return again(100, false);
  const notebook = root.closest(".jp-Notebook");
  if (notebook?.querySelector(".ct") !== root) return;
  const cells = [...notebook.querySelectorAll(".jp-Cell")];
  const active = cells.find((cell) => cell.classList.contains("jp-mod-active"));
  // A slow computer has yet to draw the last cell, and JupyterLab will then scroll to it.
  if (!active || isLate) return again(active ? 400 : 100, !active);
  // Shift+Enter and a click can lead there too, and then the student means to carry on from it.
  const isNext = notebook.matches(".jp-mod-editMode") || active.querySelector(".jp-InputPrompt")?.textContent === "[ ]:";
  if (active === cells.at(-1) && !active.contains(root) && !isNext) {
    root.focus({ preventScroll: true }); // Or stray keys would edit the last cell, unseen.
    root.scrollIntoView({ block: "end" });
  }
}

function element(name, className, role) {
  const made = Object.assign(document.createElement(name), { className });
  made.setAttribute("role", role);
  return made;
}

// One question at a time, so that none pile up while the kernel is busy.
// With no answer, as when the server has restarted, the widget is marked as stalled.
function poll(root, model) {
  let [askedAt, unanswered, soon] = [0, 0, null];
  model.on("msg:custom", ({ polled }) => {
    if (!polled) return;
    askedAt = unanswered = 0;
    delete root.dataset.stalled;
    // In a hidden tab, Chrome runs an interval only once a minute, and a class's pacing would lapse.
    clearTimeout(soon);
    if (document.hidden && root.isConnected) soon = setTimeout(ask, POLL_MS);
  });
  const ask = () => {
    if (!ownParts(root, "[data-poll]").length) return;
    if (unanswered++ * POLL_MS >= PATIENCE_MS) root.dataset.stalled = "";
    if (Date.now() - askedAt < 6 * PATIENCE_MS) return;
    askedAt = Date.now();
    model.send({ poll: true, server: serverAddress() });
  };
  ask();
  return setInterval(ask, POLL_MS);
}

// Python draws a chart afresh at its real width, since scaling one would scale its text.
// Only a change is reported, or two views of one widget would never agree.
function chartMeasurer(model) {
  const known = new WeakMap();
  const told = {}; // Python's answer may still be on its way.
  return new ResizeObserver((entries) => {
    const widths = {};
    for (const { target, contentRect } of entries) {
      const [width, { wanted }] = [Math.floor(contentRect.width), target.dataset];
      if (!width || known.get(target) === `${wanted} ${width}`) continue;
      known.set(target, `${wanted} ${width}`);
      const scale = width / (told[wanted] ?? target.dataset.fitted ?? target.viewBox.baseVal.width);
      if (scale < 0.97 || scale > 1.08) widths[wanted] = told[wanted] = width;
    }
    if (Object.keys(widths).length) model.send({ widths });
  });
}

const VIEWS = new Map(); // By reference, since anywidget lends each view a proxy of its own.

// `model` is the widget's Wire, found by `reference`. Only a holder has a `host`. It returns the way to tidy up.
export function render(model, reference, el, host) {
  const views = VIEWS.get(reference) ?? VIEWS.set(reference, new Set()).get(reference);
  const root = element("div", host ? "ct ct-holder" : "ct", "group");
  const own = (selector) => ownParts(root, selector);
  const content = document.createElement("div");
  const silence = element("p", "ct-silence", "alert");
  const notice = element("p", "ct-notice", "alert");
  const voice = element("div", "ct-unseen ct-voice", "status");
  const label = () => root.setAttribute("aria-label", model.get("title"));
  model.on("change:title", label);
  label();
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  root.append(content, notice, silence, voice);
  el.append(root);
  window.dispatchEvent(new Event("chicago-teach:shown"));

  const measurer = chartMeasurer(model);
  let followed = null;
  let isParked = false; // The focus waits on the widget itself, as while a bot thinks.
  root.addEventListener("focusout", () => (isParked = false));
  let owner = model.get("owner");
  const slots = host ? new Slots(root, host) : null;
  let [turn, isGone] = [0, false];
  const draw = async () => {
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    if (slots) {
      // The old page stays until the new one is whole, so that nothing flickers or jumps.
      const mine = ++turn;
      await slots.fetch(fresh.content);
      if (mine !== turn || isGone) return;
    }
    const [focused, heading] = [document.activeElement, own("[data-arrive]")[0]];
    const [hadFocus, onShow] = [root.contains(focused), own("[data-show]")];
    // Without this, JupyterLab takes a stray key as a command and may cut the cell.
    for (const control of fresh.content.querySelectorAll(FOCUSABLE)) {
      control.dataset.lmSuppressShortcuts = "true";
    }
    if (owner !== model.get("owner")) {
      // Nothing that the last student typed, opened or was told may stay.
      owner = model.get("owner");
      // The widgets in a holder see to that themselves.
      [notice, voice, ...(slots ? [] : [content])].forEach((part) => part.replaceChildren());
    }
    patchChildren(content, fresh.content);
    slots?.fill();
    const arrival = own("[data-arrive]")[0];
    if (arrival !== heading) requestAnimationFrame(() => spreadOut(root));
    const opened = own("[data-show]").find((drawer) => !onShow.includes(drawer));
    if (turn > 1) opened?.scrollIntoView({ block: "nearest" });
    if (heading && arrival && arrival !== heading) arrive(root, arrival, focused, speak);
    // A student may still be typing as their teacher takes the step away.
    if (hadFocus && document.activeElement.closest(".ct-stage[hidden]")) root.focus({ preventScroll: true });
    if (hadFocus && (isParked ? document.activeElement === root : !root.contains(document.activeElement))) {
      const mainButton = [...root.querySelectorAll(".is-primary")].find((each) => !each.closest("details"));
      const nextStep = root.querySelector("[data-refocus]") ?? mainButton;
      (nextStep ?? root).focus({ preventScroll: true });
      isParked = !nextStep;
    }
    const [target] = own("[data-follow]");
    if (target && target !== followed) follow(target);
    followed = target;
    own("[data-wanted]").forEach((chart) => measurer.observe(chart));
  };

  let timer = null;
  let unanswered = 0;
  const announce = (words) => (notice.textContent = words);
  // A new node is announced even when its words are the same as last time.
  const speak = (words) => voice.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  const send = (action, value, name, buffers) => {
    if (new Blob([JSON.stringify(value)]).size > MOST_BYTES) return announce(TOO_LARGE);
    if (!buffers) announce("");
    sendDraft(); // Or it would arrive late, and be taken for the next question's.
    // On a tablet, a tap on a button may leave the box in focus, and its change unreported.
    const box = edited;
    edited = null;
    if (box?.isConnected && (box.dataset.action !== action || box.name !== name)) {
      send(box.dataset.action, box.value, box.name);
    }
    unanswered += 1;
    timer ??= setTimeout(() => (silence.textContent = NO_ANSWER), PATIENCE_MS);
    root.setAttribute("aria-busy", "true");
    model.send({ action, value, name, owner }, undefined, buffers);
  };
  let [drafted, edited] = [null, null];
  const sendDraft = () => {
    if (drafted?.isConnected) model.send({ draft: drafted.value, owner });
    drafted = null;
  };
  root.addEventListener("input", ({ target }) => {
    if (slots) return;
    if (target.matches("input[type=text][data-action]")) edited = target;
    if (!("draft" in target.dataset)) return;
    if (!drafted) setTimeout(sendDraft, DRAFT_MS);
    drafted = target;
  });
  // A name that is typed here must reach Python before a click on any other widget does.
  root.addEventListener("focusout", sendDraft);
  document.addEventListener("pointerdown", sendDraft, true);
  root.addEventListener(LEAVING, () => {
    sendDraft();
    if (edited?.isConnected && edited.value !== edited.defaultValue) send(edited.dataset.action, edited.value, edited.name);
  });
  (slots ? listenAsHolder : listen)(root, send, announce);
  root.addEventListener("click", followLink);
  let drawing = null;
  model.on("msg:custom", async ({ say, done, file, text }) => {
    if (file) download(file, text);
    if (say) speak(say);
    if (!done) return;
    if (slots) await drawing;
    clearTimeout(timer);
    timer = null;
    silence.textContent = "";
    unanswered = Math.max(0, unanswered - 1);
    if (unanswered) return;
    root.removeAttribute("aria-busy");
    // A menu must not go on showing a choice that Python refused.
    own("select[data-chosen]").forEach((menu) => (menu.value = menu.dataset.chosen));
  });
  const redraw = () => (drawing = draw());
  model.on("change:html", redraw);
  model.on("change:owner", redraw);
  redraw();

  const polling = poll(root, model);
  const tellIfWatched = () => {
    model.set("is_watched", views.size > 0);
    try {
      model.save_changes();
    } catch {
      // It has been closed, and a proxy has no other way of saying so.
    }
  };
  views.add(root);
  tellIfWatched();
  setTimeout(() => returnAfterRunAll(root), 100);
  return () => {
    isGone = true;
    slots?.fill(true);
    clearTimeout(timer);
    clearInterval(polling);
    document.removeEventListener("pointerdown", sendDraft, true);
    measurer.disconnect();
    views.delete(root);
    if (!views.size) VIEWS.delete(reference);
    tellIfWatched();
  };
}
