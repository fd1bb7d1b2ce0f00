// Keeps the cells that a student has typed in their record, and shows only the seated student's.
// `widgets/lesson/own_cells.py` is the other half. A student's cell is never run from here.
//
// While a notebook holds anyone's cells, its metadata says whose, which of them Python has, and
// what the lesson gave. So a saved notebook can be picked up again, however far things had got.

const KEY = "chicago_teach_student";
const PAUSE_MS = 400;

const isEditable = (cell) => cell.getMetadata("editable") !== false;

// Each cell that can be typed in, by its id.
export function editableCells({ model: { sharedModel } }) {
  const { cells } = sharedModel;
  const pack = (cell, at) => ({ type: cell.cell_type, source: cell.source, after: cells[at - 1]?.id ?? "" });
  return Object.fromEntries(cells.flatMap((cell, at) => (isEditable(cell) ? [[cell.id, pack(cell, at)]] : [])));
}

// What turns `old` into `fresh`. A cell that has gone is null.
function edits(old, fresh) {
  const ids = Object.keys({ ...old, ...fresh }).filter((id) => old[id]?.source !== fresh[id]?.source);
  return Object.fromEntries(ids.map((id) => [id, fresh[id] ?? null]));
}

// Returns whether anything changed.
function show({ model: { sharedModel } }, wanted) {
  const place = (id) => sharedModel.cells.findIndex((cell) => cell.id === id);
  const leaving = sharedModel.cells.filter((cell) => isEditable(cell) && cell.source && !wanted[cell.id]);
  leaving.forEach(({ id }) => sharedModel.deleteCell(place(id)));
  let coming = Object.keys(wanted).filter((id) => sharedModel.cells[place(id)]?.source !== wanted[id]?.source);
  const hasChanged = leaving.length + coming.length > 0;
  while (coming.length) {
    const id = coming.find((each) => !coming.includes(wanted[each].after)) ?? coming[0];
    coming = coming.filter((each) => each !== id);
    const { type, source, after } = wanted[id];
    const cell = sharedModel.cells[place(id)];
    if (!cell) {
      const cell_type = type === "markdown" ? type : "code";
      sharedModel.insertCell(place(after) + 1 || sharedModel.cells.length, { id, cell_type, source });
    } else if (isEditable(cell)) {
      cell.setSource(source);
      cell.setOutputs?.([]);
      cell.clearUndoHistory(); // Or Ctrl+Z would bring back the last student's.
    }
  }
  if (hasChanged) sharedModel.clearUndoHistory();
  return hasChanged;
}

// `asOpened` are the notebook's editable cells before anyone could type. `resetNames` runs the
// lesson's own, so that no function of the last student's lives on in the kernel.
export function keepCells(panel, asOpened, { model, signal }, resetNames) {
  let page = panel.model.getMetadata(KEY) ?? { owner: model.get("kept").owner, given: asOpened, saved: {} };
  let [sent, isVouchedFor, timer] = [null, false, null];
  const typed = () => {
    const cells = Object.entries(editableCells(panel));
    return Object.fromEntries(cells.filter(([id, cell]) => cell.source !== (page.given[id]?.source ?? "")));
  };
  const remember = (changes) => {
    page = { ...page, ...changes };
    if (Object.keys(typed()).length) panel.model.setMetadata(KEY, page);
    else if (panel.model.getMetadata(KEY)) panel.model.deleteMetadata(KEY);
  };

  // Nothing leaves the page until Python has said that it is saved.
  const reconcile = () => {
    if (panel.isDisposed || signal.aborted || !model.comm_live) return;
    const { owner, cells, isInDoubt } = model.get("kept");
    panel.node.classList.toggle("ct-in-doubt", isInDoubt);
    if (sent) return;
    const [now, isNewcomer, wasClean] = [typed(), owner !== page.owner, !panel.model.dirty];
    const unsaved = edits(page.saved, now);
    if (Object.keys(unsaved).length || (!isVouchedFor && Object.keys(now).length)) {
      sent = now;
      const typedOver = Object.fromEntries(Object.keys(unsaved).map((id) => [id, page.saved[id]?.source ?? null]));
      const fromFile = Object.keys(unsaved).filter((id) => now[id]?.source === asOpened[id]?.source);
      return model.send({ owner: page.owner, edits: unsaved, typedOver, fromFile });
    }
    if (!isNewcomer && !Object.keys(edits(now, cells)).length) return;
    const hasChanged = show(panel, { ...page.given, ...cells });
    isVouchedFor = true;
    remember({ owner, saved: typed() });
    if (wasClean) panel.model.dirty = false; // A lesson that is saved is never upgraded.
    if (hasChanged && isNewcomer) resetNames();
  };

  model.on("msg:custom", ({ isSaved }) => {
    if (isSaved && sent) remember({ saved: sent });
    [sent, isVouchedFor] = [null, isSaved];
    if (isSaved) reconcile();
  });
  model.on("change:kept", reconcile);
  // The shared model's own signal tells of cells that come and go, but not of typing in one.
  panel.model.contentChanged.connect(() => {
    if (signal.aborted || !model.comm_live) return;
    clearTimeout(timer);
    timer = setTimeout(reconcile, PAUSE_MS);
  }, panel);
  addEventListener("beforeunload", reconcile, { signal }); // The pause may not be over yet.
  reconcile();
}
