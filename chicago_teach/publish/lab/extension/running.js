// Runs a course's notebook as it opens, and again after a restart. `cell_list.py` makes the list
// of the cells that it may run.
//
// A notebook's `data-ct-state` is "checking", then "starting", and then "live", or "partly" if
// some cells were left for the student to run. It is "off" whenever Run All is needed.

// Through no name that a student could have given a new meaning.
const WHO = '__import__("IPython").get_ipython().run_line_magic("who", "")';
const TO_START = "To start: choose Run ▸ Run All Cells from the menu at the top.";
const INSTEAD = {
  starting: ["Starting…", " Wait a moment."],
  live: ["This page is ready.", ""],
  partly: ["This page is ready.", " Changed code, and any cell that needs it, runs only when you ask: choose Run ▸ Run All Cells."],
};

const text = (cell) => cell.model.sharedModel.getSource();
const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code" && text(cell).trim());

export function hasListedCells(panel, editions) {
  const sources = new Set(panel.isDisposed ? [] : codeCells(panel).map(text));
  return editions.flat().some(({ source }) => sources.has(source));
}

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
export function rewordToStart(panel) {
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

export function markBuiltCells(panel, editions) {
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

export function keepLive(panel, editions) {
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

// Runs the cells that a student could have changed, where they are as the lesson gave them.
export async function resetNames(panel, editions) {
  const session = panel.sessionContext;
  const taken = await takenNames(session.session.kernel);
  const chosen = taken ? mostRunnable(editions, codeCells(panel), taken) : [];
  const blanks = chosen.filter((cell) => cell.model.getMetadata("editable") !== false);
  blanks.forEach((cell) => cell.constructor.execute(cell, session));
}
