// A prebuilt JupyterLab extension, written without a bundler. It runs a course's notebook as it
// opens, and again after a restart. `cell_list.py` makes the list of the cells that it may run.
//
// A notebook's `data-ct-state` is "checking", then "starting", and then "live", or "partly" if
// some cells were left for the student to run. It is "off" whenever Run All is needed.

(() => {
  const NAME = "chicago-teach";
  const STYLE = new URL("style.css", document.currentScript.src);
  const CELLS = new URL("cells.js", document.currentScript.src);
  const [NARROW, PHONE] = [1000, 600];
  const SHOW_CODE = `${NAME}:show-code`;
  const JUPYTERS_OWN = ["token", "reset", "clone", "path", "file-browser-path", "fromURL", "mode", "workspace"];
  // Through no name that a student could have given a new meaning.
  const WHO = '__import__("IPython").get_ipython().run_line_magic("who", "")';
  const TO_START = "To start: choose Run ▸ Run All Cells from the menu at the top.";
  const INSTEAD = {
    starting: ["Starting…", " Wait a moment."],
    live: ["This page is ready.", ""],
    partly: ["This page is ready.", " Changed code, and any cell that needs it, runs only when you ask: choose Run ▸ Run All Cells."],
  };

  // After a reload, a kernel's widgets can be back before its notebook is ready.
  const offersToKeep = [];
  addEventListener(`${NAME}:cells`, (offer) => offersToKeep.push(offer));

  const text = (cell) => cell.model.sharedModel.getSource();
  const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code" && text(cell).trim());

  // In the list's order. Each name that a chosen cell uses is set by an earlier one, or is Python's.
  function runnable(edition, cells, taken) {
    const chosen = [];
    for (const { source, after, builtins } of edition) {
      const isSafe = after.every((place) => chosen[place]) && !builtins.some((name) => taken.has(name));
      chosen.push(isSafe && cells.find((cell) => text(cell) === source && !chosen.includes(cell)));
    }
    return chosen.filter(Boolean);
  }

  const mostRunnable = (editions, cells, taken) =>
    editions.map((edition) => runnable(edition, cells, taken)).sort((a, b) => b.length - a.length)[0];

  // After a reload the kernel still holds whatever the student has run.
  async function takenNames(kernel) {
    let printed = "";
    const request = kernel.requestExecute({ code: WHO, silent: true, store_history: false, stop_on_error: false });
    request.onIOPub = ({ content }) => (printed += content.text ?? "");
    const { content } = await request.done;
    return content.status === "ok" ? new Set(printed.split(/\s+/)) : null;
  }

  function until(signals, isSo) {
    return new Promise((resolve) => {
      const check = () => {
        if (!isSo()) return;
        signals.forEach((signal) => signal.disconnect(check));
        resolve();
      };
      signals.forEach((signal) => signal.connect(check));
      check();
    });
  }

  // Only on the page: the notebook keeps its own words, for wherever this extension is absent.
  function rewordToStart(panel) {
    const paragraphs = new Map();
    const reword = () => {
      for (const cell of panel.content.widgets.slice(0, 3)) {
        for (const line of cell.node.querySelectorAll(".jp-MarkdownOutput > p")) {
          if (line.textContent.startsWith(TO_START) && !paragraphs.has(line)) paragraphs.set(line, line.cloneNode(true));
        }
      }
      for (const [line, original] of paragraphs) {
        const state = panel.node.dataset.ctState;
        if (line.dataset.state === state) continue;
        line.dataset.state = state;
        const nodes = [...original.cloneNode(true).childNodes];
        const end = nodes.findIndex((node) => node.textContent.includes("top."));
        if (state in INSTEAD) {
          let rest = nodes[end].textContent.replace(/^.*?top\./, "");
          if (state !== "starting") rest = rest.replace(/^ Then (.)/, (_, first) => ` ${first.toUpperCase()}`);
          const lead = Object.assign(document.createElement("strong"), { textContent: INSTEAD[state][0] });
          nodes.splice(0, end + 1, lead, INSTEAD[state][1] + rest);
        }
        line.replaceChildren(...nodes);
      }
    };
    // Markdown is drawn a moment after the notebook, and again if someone double-clicks it.
    const observer = new MutationObserver(reword);
    observer.observe(panel.node, { attributeFilter: ["data-ct-state"] });
    for (const cell of panel.content.widgets.slice(0, 3)) {
      if (cell.model.type === "markdown") observer.observe(cell.node, { childList: true, subtree: true });
    }
  }

  function markBuiltCells(panel, editions) {
    const built = new Set(editions.flat().map(({ source }) => source));
    const mark = () => panel.content.widgets.forEach((cell) => cell.toggleClass("ct-built", built.has(text(cell))));
    panel.model.sharedModel.changed.connect((_, change) => change.cellsChange && mark(), panel);
    panel.content.activeCellChanged.connect(mark);
    mark();
  }

  // Runs what it may in the notebook's present kernel, and returns the notebook's new state.
  async function run(panel, editions, isWanted) {
    const session = panel.sessionContext;
    const sent = [];
    const note = (_, { msg, direction }) => {
      const isCode = direction === "send" && msg.header.msg_type === "execute_request";
      if (isCode && msg.content.code !== WHO) sent.push(msg.content.code);
    };
    const kernel = session.session.kernel;
    kernel.anyMessage.connect(note);
    try {
      const isBack = () => kernel.connectionStatus === "connected" && !kernel.status.endsWith("restarting");
      await until([kernel.statusChanged, kernel.connectionStatusChanged], isBack);
      if ((await kernel.info).language_info.name !== "python" || !isWanted()) return "off";
      let taken, before;
      do {
        before = sent.length;
        taken = await takenNames(kernel);
      } while (sent.length > before && isWanted());
      if (!taken || !isWanted()) return "off";

      // Nothing waits between here and the last request, so no other code can come between them.
      const cells = codeCells(panel);
      const chosen = mostRunnable(editions, cells, taken);
      if (!chosen.length) return "off";
      if (cells.every((cell) => sent.includes(text(cell)))) return "live"; // Run All came first.
      // Unlike Run All, this moves neither the selection nor the page.
      const replies = await Promise.all(chosen.map((cell) => cell.constructor.execute(cell, session)));
      if (replies[0]?.content.status !== "ok") return "off";
      return chosen.length < cells.length ? "partly" : "live";
    } finally {
      kernel.anyMessage.disconnect(note);
    }
  }

  function keepLive(panel, editions) {
    const { sessionContext: session, node } = panel;
    const texts = () => JSON.stringify(panel.content.widgets.map(text));
    let asOpened = panel.model.dirty ? null : texts();
    let latest = 0;
    const stop = () => {
      latest += 1;
      node.dataset.ctState = "off";
    };
    const start = async () => {
      if (!session.session?.kernel) return stop();
      const turn = ++latest;
      const isWanted = () => turn === latest && !panel.isDisposed;
      node.dataset.ctState = "starting";
      // A restart or a shutdown cancels the requests that are waiting.
      const state = await run(panel, editions, isWanted).catch(() => "off");
      if (!isWanted()) return;
      // Merely opening a lesson must not lead to saving it, or no upgrade would replace it.
      if (state !== "off" && texts() === asOpened) panel.model.dirty = false;
      asOpened = null;
      node.dataset.ctState = state;
    };
    session.kernelChanged.connect(start, panel);
    let wasStarting = false;
    session.statusChanged.connect((_, status) => {
      // A crash says "restarting" and then "autorestarting". If these very cells caused it, running
      // them again would never end.
      if (status === "dead" || (status === "autorestarting" && wasStarting)) stop();
      if (status !== "restarting" || session.session?.kernel?.status !== status) return;
      wasStarting = node.dataset.ctState === "starting";
      start();
    }, panel);
    if (session.session?.kernel) start();
    else node.dataset.ctState = "starting";
    session.ready.then(() => session.session?.kernel || stop());
  }

  async function editionsOf(path, settings, { ServerConnection }) {
    const address = `${settings.baseUrl}${NAME}/cells/${path.split("/").map(encodeURIComponent).join("/")}.json`;
    try {
      const response = await ServerConnection.makeRequest(address, {}, settings);
      return response.ok ? await response.json() : [];
    } catch {
      return [];
    }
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
  function keepStudentsCells(panel, editions, { editableCells, keepCells }) {
    const { sessionContext: session } = panel;
    const asOpened = editableCells(panel);
    const resetNames = async () => {
      const taken = await takenNames(session.session.kernel);
      const chosen = taken ? mostRunnable(editions, codeCells(panel), taken) : [];
      const blanks = chosen.filter((cell) => cell.model.getMetadata("editable") !== false);
      blanks.forEach((cell) => cell.constructor.execute(cell, session));
    };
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
      const [editions, cells] = await Promise.all([asked, import(CELLS), panel.context.ready]);
      const sources = new Set(panel.isDisposed ? [] : codeCells(panel).map(text));
      if (!editions.flat().some(({ source }) => sources.has(source))) {
        panel.node.dataset.ctState = "off";
        return;
      }
      markBuiltCells(panel, editions);
      rewordToStart(panel);
      keepStudentsCells(panel, editions, cells);
      keepLive(panel, editions);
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
      const address = new URL(wish.detail.getAttribute("href"), `file:///${panel.context.path.split("/").map(encodeURIComponent).join("/")}`);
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
    const [notebook, mainmenu, apputils, services] = await Promise.all(["notebook", "mainmenu", "apputils", "services"].map(library));
    const activate = (app, tracker, menu, palette) => {
      keepQuery();
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLE }));
      watchNotebooks(app, tracker, services);
      addEventListener(`${NAME}:shown`, () => makeRoom(app), { once: true });
      offerCode(app, menu, palette);
      saveFromWidgets(app);
      openLinks(app, tracker);
      ignoreStrayKeys(tracker);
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
