// A prebuilt JupyterLab extension, written without a bundler. It fits JupyterLab's keys, links and
// panels to a lesson, and hands each of the course's notebooks to `running.js` and `cells.js`.

(() => {
  const NAME = "chicago-teach";
  const [STYLE, RUNNING, CELLS] = ["style.css", "running.js", "cells.js"].map((file) => new URL(file, document.currentScript.src));
  const [NARROW, PHONE] = [1000, 600];
  const SHOW_CODE = `${NAME}:show-code`;
  const JUPYTERS_OWN = ["token", "reset", "clone", "path", "file-browser-path", "fromURL", "mode", "workspace"];

  // After a reload, a kernel's widgets can be back before its notebook is ready.
  const offersToKeep = [];
  addEventListener(`${NAME}:cells`, (offer) => offersToKeep.push(offer));

  const inAddress = (path) => path.split("/").map(encodeURIComponent).join("/");

  // Null, if the server has no answer.
  async function ask({ ServerConnection }, settings, address, request = {}) {
    try {
      const response = await ServerConnection.makeRequest(settings.baseUrl + address, request, settings);
      return response.ok ? await response.json() : null;
    } catch {
      return null;
    }
  }

  const editionsOf = async (path, settings, services) =>
    (await ask(services, settings, `${NAME}/cells/${inAddress(path)}.json`)) ?? [];

  // Python starts while JupyterLab is still loading, and the notebook then finds it running.
  // After a reload, the server answers with the session that it has.
  async function startLinkedKernel(path, services) {
    const settings = services.ServerConnection.makeSettings();
    if (!path.endsWith(".ipynb") || !(await editionsOf(path, settings, services)).length) return;
    const notebook = await ask(services, settings, `api/contents/${inAddress(path)}`);
    const name = notebook?.content?.metadata?.kernelspec?.name;
    const session = { path, name: notebook?.name, type: "notebook", kernel: { name } };
    if (name) await ask(services, settings, "api/sessions", { method: "POST", body: JSON.stringify(session) });
  }

  async function makeRoom({ restored, shell }) {
    await restored;
    if (innerWidth >= NARROW) return;
    if (innerWidth < PHONE) {
      document.body.classList.add("ct-phone");
      shell.expandLeft?.(); // JupyterLab measures its side bars again only when one opens or closes.
    }
    shell.collapseLeft?.();
  }

  // Each lesson that a kernel opens offers to keep cells. Only the one whose notebook this is may.
  function keepStudentsCells(panel, { editableCells, keepCells }, resetNames) {
    const { sessionContext: session } = panel;
    const asOpened = editableCells(panel);
    const consider = ({ detail }) => {
      const isHere = !panel.isDisposed && session.session?.kernel?.hasComm(detail.model.model_id);
      if (isHere && panel.context.path.split("/").at(-1) === detail.model.get("notebook")) {
        keepCells(panel, asOpened, detail, resetNames);
      }
    };
    offersToKeep.forEach(consider);
    addEventListener(`${NAME}:cells`, consider);
  }

  function watchNotebooks(app, tracker, services) {
    const open = async (panel) => {
      panel.node.dataset.ctState = "checking";
      const asked = editionsOf(panel.context.path, app.serviceManager.serverSettings, services);
      const [editions, running, cells] = await Promise.all([asked, import(RUNNING), import(CELLS), panel.context.ready]);
      if (!running.hasListedCells(panel, editions)) {
        panel.node.dataset.ctState = "off";
        return;
      }
      running.markBuiltCells(panel, editions);
      running.rewordToStart(panel);
      keepStudentsCells(panel, cells, () => running.resetNames(panel, editions));
      running.keepLive(panel, editions);
      makeRoom(app);
    };
    // A tab at the back waits until it is looked at, and a second view shares the first one's cells.
    const seen = new WeakSet();
    let isRestored = false;
    const look = () => {
      // In a Firefox window that lacks the focus, JupyterLab has no current widget.
      const panel = app.shell.currentWidget ?? (isRestored && tracker.find((each) => each.isVisible));
      if (!panel || !tracker.has(panel) || seen.has(panel.context)) return;
      seen.add(panel.context);
      open(panel);
    };
    app.shell.currentChanged?.connect(look);
    tracker.widgetAdded.connect(look);
    app.restored.then(() => {
      isRestored = true;
      app.shell.layoutModified?.connect(look);
      look();
    });
  }

  function offerCode(app, menu, palette) {
    app.commands.addCommand(SHOW_CODE, {
      label: "Show the Code Behind Each Box",
      describedBy: { args: { type: "object", properties: {} } },
      isToggled: () => document.body.classList.contains("ct-show-code"),
      execute: () => void document.body.classList.toggle("ct-show-code"),
    });
    menu?.viewMenu.addGroup([{ command: SHOW_CODE }], 9);
    palette?.addItem({ command: SHOW_CODE, category: "Notebook Operations" });
  }

  // A widget turns off JupyterLab's shortcuts, so that a stray key cannot cut its cell.
  function saveFromWidgets(app) {
    document.addEventListener("keydown", (event) => {
      const isSave = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && event.keyCode === 83;
      if (!isSave || !event.target.closest?.(".ct")) return;
      event.preventDefault();
      event.stopPropagation();
      app.commands.execute("docmanager:save");
    }, true);
  }

  // With a cell selected and no box in use, JupyterLab takes each letter as a command: to insert a
  // cell, to fold an output away, or to restart. A cell that is not the student's to edit takes none.
  function ignoreStrayKeys(tracker) {
    addEventListener("keydown", (event) => {
      const isTyping = (event.key?.length === 1 || event.key === "Enter" && !event.shiftKey) && !(event.ctrlKey || event.metaKey || event.altKey);
      if (!isTyping || !event.target.matches?.(".jp-Cell, .jp-Notebook, .jp-RenderedHTMLCommon")) return;
      const panel = tracker.find((each) => each.node.contains(event.target));
      const cell = panel?.content.activeCell;
      const isLocked = cell?.model.getMetadata("editable") === false && panel.node.querySelector(".ct-built");
      if (isLocked || cell?.node.querySelector(".ct-player")) event.stopPropagation();
    }, true);
  }

  // A widget's link to a file is from the folder of the notebook that it is in.
  function openLinks(app, tracker) {
    addEventListener(`${NAME}:open`, (wish) => {
      const panel = tracker.find((each) => each.node.contains(wish.detail));
      if (!panel) return;
      wish.preventDefault();
      const address = new URL(wish.detail.getAttribute("href"), `file:///${inAddress(panel.context.path)}`);
      const path = decodeURIComponent(address.pathname.slice(1));
      // A file to edit goes beside the page, which shows each change as it is saved.
      const [beside, rendered] = [{ factory: "Editor", options: { mode: "split-left", ref: panel.id } }, { factory: "Markdown Preview" }];
      const how = wish.detail.dataset.file === "edit" ? beside : path.endsWith(".md") ? rendered : {};
      const preview = how === beside && wish.detail.closest(".ct").querySelector(".ct-preview");
      app.commands.execute("docmanager:open", { path, ...how }).then(() => preview && requestAnimationFrame(() => preview.scrollIntoView()));
    });
  }

  // JupyterLab rewrites the address as each file opens, and would drop a query such as `?class=`.
  function keepQuery() {
    const push = history.pushState.bind(history);
    history.pushState = (state, title, address) => {
      const next = new URL(address ?? location.href, location.href);
      for (const [name, value] of new URLSearchParams(location.search)) {
        if (!JUPYTERS_OWN.includes(name) && !next.searchParams.has(name)) next.searchParams.set(name, value);
      }
      push(state, title, next);
    };
  }

  // ipywidgets looks for a widget's model for two seconds, and then gives up without a last look.
  // A slow computer spends just that time making an app's models, and would show "model not found".
  function lookAgainForModels(voila) {
    voila.widgetManagerPromise.promise.then((manager) => {
      const look = manager.get_model.bind(manager);
      manager.get_model = (id) => look(id).catch((error) => (manager.has_model(id) ? look(id) : Promise.reject(error)));
    });
  }

  let shared;
  const library = async (name) => (await Object.values(shared[`@jupyterlab/${name}`])[0].get())();

  async function plugins() {
    if ("voila" in document.body.dataset) return [{ id: `${NAME}:app`, autoStart: true, activate: lookAgainForModels }];
    const names = ["notebook", "mainmenu", "apputils", "services", "coreutils"];
    const [notebook, mainmenu, apputils, services, { PageConfig }] = await Promise.all(names.map(library));
    const started = startLinkedKernel(PageConfig.getOption("treePath"), services);
    const activate = (app, tracker, menu, palette) => {
      keepQuery();
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLE }));
      watchNotebooks(app, tracker, services);
      addEventListener(`${NAME}:shown`, () => makeRoom(app), { once: true });
      offerCode(app, menu, palette);
      saveFromWidgets(app);
      openLinks(app, tracker);
      ignoreStrayKeys(tracker);
      return started; // JupyterLab waits for this before it opens a file, so it starts no second kernel.
    };
    const [requires, optional] = [[notebook.INotebookTracker], [mainmenu.IMainMenu, apputils.ICommandPalette]];
    return [{ id: `${NAME}:live`, autoStart: true, requires, optional, activate }];
  }

  // What a bundler would make: a container that is given JupyterLab's libraries, and gives plugins.
  (window._JUPYTERLAB ??= {})[NAME] = {
    init: (scope) => void (shared = scope),
    get: async () => {
      const made = await plugins();
      return () => ({ __esModule: true, default: made });
    },
  };
})();
