// What a click, a key or a chosen file does, before Python hears of it.

const DOUBLE_PRESS_MS = 400;
const MOST_BYTES = 10_000_000; // Much more would break the connection to Python.
const TOO_LARGE = "That is too large: the limit is 10 MB.";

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

// Typing a button's `data-typed` presses it. A 1 waits for the rest of 10, 11 or 12.
function pressByTyping(root, send, announce) {
  let begun = "";
  root.addEventListener("focusout", () => begun && announce((begun = "")));
  root.addEventListener("keydown", (event) => {
    const buttons = [...root.querySelectorAll("[data-typed]")];
    const isOurs = /^(\d|Backspace)$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (!buttons.length || !isOurs) return;
    event.preventDefault();
    if (event.repeat) return;
    root.focus({ preventScroll: true }); // Or an Enter after the number would press the last button again.
    const typed = begun + event.key;
    const match = buttons.find((button) => button.dataset.typed === typed);
    begun = !match && buttons.some((button) => button.dataset.typed.startsWith(typed)) ? typed : "";
    if (match) send(match.dataset.action, match.value);
    else if (begun) announce(`${begun}…`);
    else announce(event.key === "Backspace" ? "" : `There is no ${typed} here, so it was not counted.`);
  });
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
  const large = files.filter((file) => file.size > MOST_BYTES && !input.closest("[data-in-pieces]"));
  announce(large.length ? `${large.map((file) => file.name).join(", ")}: ${TOO_LARGE}` : "");
  for (const file of files.filter((each) => !large.includes(each))) {
    const contents = await file.arrayBuffer();
    for (let from = 0; from < Math.max(file.size, 1); from += MOST_BYTES) {
      const piece = file.size > MOST_BYTES ? `${from} of ${file.size}` : "";
      send(input.dataset.action, piece, file.name, [contents.slice(from, from + MOST_BYTES)]);
    }
  }
}

function serverAddress() {
  const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return baseUrl ? new URL(baseUrl, location.href).href : "";
}

// For what cannot be undone. Cancel has the focus, so that a second Enter does no harm.
function ask(root, button, agreed) {
  const dialog = element("dialog", "ct-ask", "alertdialog");
  dialog.ariaLabel = button.dataset.ask;
  dialog.innerHTML = `<p></p><div class="ct-row"><button class="ct-button" autofocus>Cancel</button>
    <button class="ct-button is-primary"></button></div>`;
  const [no, yes] = dialog.querySelectorAll("button");
  dialog.firstChild.textContent = button.dataset.ask;
  yes.textContent = button.textContent;
  [dialog, no, yes].forEach((each) => (each.dataset.lmSuppressShortcuts = "true"));
  dialog.onclick = ({ target, detail }) => {
    if (detail > 1 || ![no, yes].includes(target)) return;
    dialog.close();
    if (target === yes) agreed();
  };
  dialog.onclose = () => dialog.remove();
  root.append(dialog);
  dialog.showModal();
}

function listen(root, send, announce) {
  let first = null; // Where a burst of clicks began.
  root.addEventListener("keydown", moveInGrid);
  pressByTyping(root, send, announce);
  listenToHands(root);
  root.addEventListener("click", (event) => {
    const helper = event.target.closest("[data-copy], [data-browse]");
    if (helper?.dataset.copy) copy(helper, announce);
    else helper?.nextElementSibling.click();
    const button = event.target.closest("button[data-action]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    if (event.detail <= 1 || !first) first = { button, label: button.textContent };
    // The rest of a burst must not land on whatever has taken the first button's place.
    const isReplaced = !first.button.isConnected || first.button.textContent !== first.label;
    if (event.detail > 1 && (isReplaced || "once" in button.dataset)) return;
    const server = "withServer" in button.dataset && serverAddress();
    const go = () => send(button.dataset.action, server || button.value);
    button.dataset.ask ? ask(root, button, go) : go();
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
  // A slider shows its value as it is dragged, and tells Python when it is let go.
  root.addEventListener("input", ({ target }) => {
    if (target.dataset.labels) target.nextElementSibling.value = JSON.parse(target.dataset.labels)[target.value];
  });
  // A form sent twice, with nothing entered between, would answer whatever comes next.
  let sentAt = null;
  root.addEventListener("input", () => (sentAt = null));
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (sentAt !== null && (root.ariaBusy || event.timeStamp - sentAt < DOUBLE_PRESS_MS)) return;
    // Python redraws an answer that has "edit" controls, and the last edit must be in what is sent.
    const form = event.target;
    if (form.querySelector('[data-action="edit"]')) {
      for (const box of form.querySelectorAll('input[data-action="edit"]')) {
        if (box.value !== box.defaultValue) send("edit", (box.defaultValue = box.value), box.name);
      }
      if (root.ariaBusy) return void setTimeout(() => form.isConnected && form.requestSubmit(), 50);
    }
    sentAt = event.timeStamp;
    send(event.target.dataset.action, new FormData(event.target).get("answer") ?? "");
  });
}
