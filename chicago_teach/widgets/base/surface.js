// The browser's half of every widget. Python draws the HTML; this patches it into the page,
// reports clicks, speaks announcements, and keeps a few strings in the browser's storage.

const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";
const STORAGE_CHANGED = "chicago-teach:storage";
const PATIENCE_MS = 5000;
const DRAFT_MS = 300;
const POLL_MS = 1000;
const FULL_WIDTH = 900;
const REMEDY = "voila" in document.body.dataset ? "reload this page" : "choose Run > Run All Cells";
const NO_ANSWER =
  `Python has not answered yet. If nothing happens, ${REMEDY}. ` +
  "On Binder, you may need to open your link again.";

const MOST_BYTES = 10_000_000; // Much more would break the connection to Python.
const TOO_LARGE = "That is too large: the limit is 10 MB.";

// Patching, unlike replacing, keeps focus, half-typed text, open panels and CSS transitions.

function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const style = node.classList[0]?.startsWith("ct-") ? node.classList[0] : "";
  return `${node.nodeName} ${node.dataset.key ?? node.dataset.action ?? style}`;
}

function patchChildren(parent, fresh) {
  let next = parent.firstChild;
  const dropUpTo = (stop) => {
    while (next !== stop) {
      const stale = next;
      next = next.nextSibling;
      stale.remove();
    }
  };
  for (const node of [...fresh.childNodes]) {
    const wanted = identity(node);
    let match = next;
    while (match && identity(match) !== wanted) {
      match = node.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
    }
    if (match) {
      dropUpTo(match);
      next = match.nextSibling;
      patch(match, node);
    } else {
      parent.insertBefore(node, next);
    }
  }
  dropUpTo(null);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // What the student has entered is overwritten only when Python itself changes the value.
  const changes = (name) => old.getAttribute(name) !== fresh.getAttribute(name);
  const newValue = changes("value") && old.nodeName === "INPUT";
  const newChoice = changes("data-chosen");
  const newTick = changes("checked");
  const newText = old.nodeName === "TEXTAREA" && old.defaultValue !== fresh.defaultValue;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  // A draft comes back a moment late, when more may have been typed.
  const isBeingTyped = "draft" in old.dataset && old === document.activeElement;
  if ((newValue || newText) && !isBeingTyped) old.value = old.defaultValue;
  if (newChoice) old.value = old.dataset.chosen;
  if (newTick) old.checked = old.defaultChecked;
}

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
  if (active === cells.at(-1) && !active.contains(root)) {
    root.focus({ preventScroll: true }); // Or stray keys would edit the last cell, unseen.
    root.scrollIntoView({ block: "end" });
  }
}

function element(name, className, role) {
  const made = Object.assign(document.createElement(name), { className });
  made.setAttribute("role", role);
  return made;
}

function moveInGrid(event) {
  const grid = event.target.closest("[data-columns]");
  if (!grid) return;
  const columns = Number(grid.dataset.columns);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [...grid.children];
  const next = cells[cells.indexOf(event.target) + step];
  if (!next) return;
  cells.forEach((cell) => (cell.tabIndex = cell === next ? 0 : -1));
  next.focus();
}

// Browsers allow copying only during the click itself, so Python has no part in it.
async function copy(button, announce) {
  const field = button.closest(".ct").querySelector(`[name="${button.dataset.copy}"]`);
  field.select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    isCopied = document.execCommand("copy"); // Pages served without HTTPS have only this.
  }
  announce(isCopied ? "Copied." : "It is selected. Press Ctrl+C to copy it.");
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function upload(input, send, announce) {
  const files = [...input.files];
  input.value = ""; // So that choosing the same file again, once mended, counts as a change.
  const large = files.filter((file) => file.size > MOST_BYTES);
  announce(large.length ? `${large.map((file) => file.name).join(", ")}: ${TOO_LARGE}` : "");
  for (const file of files.filter((each) => !large.includes(each))) {
    send(input.dataset.action, "", file.name, [await file.arrayBuffer()]);
  }
}

function serverAddress() {
  const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return new URL(baseUrl, location.href).href;
}

// One question at a time, so that none pile up while the kernel is busy.
function poll(root, model) {
  let askedAt = 0;
  model.on("msg:custom", ({ polled }) => polled && (askedAt = 0));
  return setInterval(() => {
    if (!root.querySelector("[data-poll]") || Date.now() - askedAt < 6 * PATIENCE_MS) return;
    askedAt = Date.now();
    model.send({ poll: true });
  }, POLL_MS);
}

function listen(root, send, announce) {
  root.addEventListener("keydown", moveInGrid);
  root.addEventListener("click", (event) => {
    const helper = event.target.closest("[data-copy], [data-browse]");
    if (helper?.dataset.copy) copy(helper, announce);
    else helper?.nextElementSibling.click();
    const button = event.target.closest("button[data-action]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    if ("once" in button.dataset && event.detail > 1) return;
    const typed = "withField" in button.dataset && new FormData(button.form).get("answer");
    const server = "withServer" in button.dataset && serverAddress();
    send(button.dataset.action, typed || server || button.value);
  });
  root.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.repeat && "once" in target.dataset) event.preventDefault();
    // JupyterLab cancels Enter in every text box inside a cell, so we do its job ourselves.
    if (target.matches("textarea")) {
      event.preventDefault();
      target.setRangeText("\n", target.selectionStart, target.selectionEnd, "end");
    } else if (target.matches("input[type=text]")) {
      event.preventDefault();
      if (target.form) target.form.requestSubmit();
      else if (target.dataset.action) send(target.dataset.action, target.value, target.name);
    }
  });
  root.addEventListener("change", ({ target }) => {
    if (target.type === "file") upload(target, send, announce);
    else if (target.dataset.action) send(target.dataset.action, target.value, target.name);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.action, new FormData(event.target).get("answer") ?? "");
  });
}

function connectStorage(model) {
  const prefix = model.get("storage_prefix");
  let known = null;
  const report = () => {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      const now = new Map(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
      const changed = [...now.keys(), ...(known?.keys() ?? [])].filter((key) => now.get(key) !== known?.get(key));
      const stored = Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
      if (!known || changed.length) model.send({ stored, is_update: !!known });
      known = now;
    } catch {
      model.send({ stored: null }); // Some school browsers forbid storage.
    }
  };
  model.on("msg:custom", ({ store, text }) => {
    if (store === undefined) return;
    try {
      if (text === null) localStorage.removeItem(prefix + store);
      else localStorage.setItem(prefix + store, text);
      text === null ? known?.delete(store) : known?.set(store, text);
      window.dispatchEvent(new Event(STORAGE_CHANGED));
    } catch {
      model.send({ stored: null, is_update: true });
    }
  });
  const events = ["storage", STORAGE_CHANGED];
  events.forEach((name) => window.addEventListener(name, report));
  report();
  return () => events.forEach((name) => window.removeEventListener(name, report));
}

export default () => {
  let views = 0;
  return {
    initialize({ model }) {
      const disconnect = model.get("storage_prefix") ? connectStorage(model) : undefined;
      connectClass(model);
      return disconnect;
    },

    render({ model, el }) {
      const root = element("div", "ct", "group");
      const content = document.createElement("div");
      const silence = element("p", "ct-silence", "alert");
      const notice = element("p", "ct-notice", "alert");
      const voice = element("div", "ct-unseen ct-voice", "status");
      root.setAttribute("aria-label", model.get("title"));
      root.tabIndex = -1;
      root.dataset.lmSuppressShortcuts = "true";
      root.append(content, notice, silence, voice);
      el.append(root);

      let followed = null;
      let owner = model.get("_owner");
      const draw = () => {
        const hadFocus = root.contains(document.activeElement);
        const fresh = document.createElement("template");
        fresh.innerHTML = model.get("html");
        // Without this, JupyterLab takes a stray key as a command and may cut the cell.
        for (const control of fresh.content.querySelectorAll(FOCUSABLE)) {
          control.dataset.lmSuppressShortcuts = "true";
        }
        if (owner !== model.get("_owner")) {
          // Nothing that the last student typed, opened or was told may stay.
          owner = model.get("_owner");
          [content, notice, voice].forEach((part) => part.replaceChildren());
        }
        patchChildren(content, fresh.content);
        if (hadFocus && !root.contains(document.activeElement)) {
          const nextStep = root.querySelector("[data-refocus]") ?? root.querySelector(".is-primary");
          (nextStep ?? root).focus({ preventScroll: true });
        }
        const target = root.querySelector("[data-follow]");
        if (target && target !== followed) follow(target);
        followed = target;
      };

      let timer = null;
      let unanswered = 0;
      const announce = (words) => (notice.textContent = words);
      const send = (action, value, name, buffers) => {
        if (new Blob([JSON.stringify(value)]).size > MOST_BYTES) return announce(TOO_LARGE);
        if (!buffers) announce("");
        sendDraft(); // Or it would arrive late, and be taken for the next question's.
        unanswered += 1;
        timer ??= setTimeout(() => (silence.textContent = NO_ANSWER), PATIENCE_MS);
        root.setAttribute("aria-busy", "true");
        model.send({ action, value, name, owner }, undefined, buffers);
      };
      let drafted = null;
      const sendDraft = () => {
        if (drafted?.isConnected) model.send({ draft: drafted.value, owner });
        drafted = null;
      };
      root.addEventListener("input", ({ target }) => {
        if (!("draft" in target.dataset)) return;
        if (!drafted) setTimeout(sendDraft, DRAFT_MS);
        drafted = target;
      });
      listen(root, send, announce);
      model.on("msg:custom", ({ say, done, file, text }) => {
        if (file) download(file, text);
        // A new node is announced even when its words are the same as last time.
        if (say) voice.replaceChildren(Object.assign(document.createElement("p"), { textContent: say }));
        if (!done) return;
        clearTimeout(timer);
        timer = null;
        silence.textContent = "";
        unanswered = Math.max(0, unanswered - 1);
        if (!unanswered) root.removeAttribute("aria-busy");
      });
      model.on("change:html", draw);
      model.on("change:_owner", draw);
      draw();

      // Python draws a narrow chart afresh, since shrinking one would shrink its text.
      const measurer = new ResizeObserver(() => {
        const room = Math.min(FULL_WIDTH, 20 * Math.ceil(content.clientWidth / 20));
        if (room && room !== model.get("_room") && root.querySelector(".ct-chart")) model.send({ room });
      });
      measurer.observe(content);

      const polling = poll(root, model);
      views += 1;
      setTimeout(() => returnAfterRunAll(root), 100);
      return () => {
        clearTimeout(timer);
        clearInterval(polling);
        measurer.disconnect();
        views -= 1;
        if (views === 0) model.send({ unwatched: true });
      };
    },
  };
};
