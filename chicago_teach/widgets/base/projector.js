// The projector's window. It is a blank page that the dashboard's page fills, so it has no address
// to guard, and it works wherever the dashboard does.

const NAME = "chicago-teach-projector";
const CONTROLS_MS = 2000;
const GONE = "The dashboard has closed. Open it, and press Projector again.";
const BLOCKED = "Your browser blocked the projector's window. Allow pop-ups for this page, and press it again.";

// The window borrows the models, and must stop listening to them when it closes.
function lender(manager) {
  const loans = [];
  const lend = (model) => ({
    ...Object.fromEntries(["get", "set", "send", "save_changes"].map((name) => [name, model[name].bind(model)])),
    on(event, listener) {
      model.on(event, listener);
      loans.push(() => model.off(event, listener));
    },
  });
  return {
    getModel: async (reference) => lend(await manager.get_model(reference.replace("anywidget:", ""))),
    takeBack: () => loans.splice(0).forEach((end) => end()),
  };
}

// The page is laid out at one width, and enlarged as far as all of it still fits.
function keepFitted(popup, page) {
  const fit = () => {
    const scale = Math.min(popup.innerWidth / page.offsetWidth, popup.innerHeight / page.offsetHeight);
    page.style.scale = scale;
  };
  new popup.ResizeObserver(fit).observe(page);
  popup.onresize = fit;
}

function followTheme(popup) {
  popup.document.body.dataset.jpThemeLight = document.body.dataset.jpThemeLight ?? "true";
}

async function fill(popup, manager, id) {
  const host = lender(manager);
  const wire = await host.getModel(id);
  const script = await host.getModel(wire.get("script"));
  const { document: doc } = popup;
  doc.open();
  doc.write(`<!doctype html><html lang="en"><title>Projector</title><style></style>
    <body class="ct-window"><main></main></body></html>`);
  doc.close();
  doc.querySelector("style").textContent = script.get("_css");
  followTheme(popup);
  const page = doc.querySelector("main");
  page.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-full-screen]")) return;
    doc.fullscreenElement ? doc.exitFullscreen() : doc.documentElement.requestFullscreen();
    page.firstChild.focus();
  });
  let dozing = null;
  doc.addEventListener("pointermove", () => {
    doc.body.dataset.pointing = "";
    popup.clearTimeout(dozing);
    dozing = popup.setTimeout(() => delete doc.body.dataset.pointing, CONTROLS_MS);
  });
  // Its own copy of the script, so that focus and dragging are about its own document.
  const address = popup.URL.createObjectURL(new popup.Blob([script.get("source")], { type: "text/javascript" }));
  const { render } = await new popup.Function("address", "return import(address)")(address);
  const tidyUp = render(wire, id, page, host);
  page.firstChild.focus();
  keepFitted(popup, page);
  return () => {
    host.takeBack();
    tidyUp();
  };
}

function start(model, signal) {
  let [popup, isWanted, shown, tidyUp, filling] = [null, false, null, null, null];
  const empty = () => {
    const tidy = tidyUp;
    tidyUp = null;
    try {
      tidy?.();
    } catch {} // A closed window's script may no longer run.
  };
  const show = async (id) => {
    await filling;
    empty();
    shown = id;
    filling = fill(popup, model.widget_manager, id).then((tidy) => (tidyUp = tidy), console.error);
  };
  // A window can be opened only during the click itself, so it is blank until Python answers.
  const open = ({ target }) => {
    const button = target.closest?.("[data-projector]");
    if (button?.dataset.projector !== model.model_id) return;
    popup = window.open("", NAME, "popup,width=1100,height=640");
    isWanted = Boolean(popup);
    if (popup) popup.focus();
    else setTimeout(() => (button.closest(".ct").querySelector(".ct-notice").textContent = BLOCKED));
  };
  document.addEventListener("click", open, { capture: true, signal });
  model.on("msg:custom", ({ project }) => {
    if (project && isWanted) show(project);
    isWanted = false;
  });
  const watching = setInterval(() => {
    if (!tidyUp) return;
    if (popup.closed) empty();
    else if (popup.document.querySelector("main")) followTheme(popup);
    else show(shown); // It has been reloaded.
  }, 1000);
  const leave = () => {
    clearInterval(watching);
    if (tidyUp && !popup.closed) popup.document.body.textContent = GONE;
    empty();
  };
  window.addEventListener("pagehide", leave, { signal });
  signal?.addEventListener("abort", leave);
}
