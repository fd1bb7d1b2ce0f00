// Keeps Python's strings in localStorage, and reports what other pages and kernels change there.

const STORAGE_CHANGED = "chicago-teach:storage"; // The browser's own event is only for other tabs.
// Who is in the seat lasts for a reload, but whoever opens a new tab may be someone else.
const storageFor = (key) => (/:_:[^:]+:computer$/.test(key) ? sessionStorage : localStorage);

function start(model, signal) {
  const prefix = model.get("prefix");
  let known = null;
  const report = () => {
    let now;
    try {
      const keys = [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => key.startsWith(prefix));
      now = new Map(keys.map((key) => [key.slice(prefix.length), storageFor(key).getItem(key)]));
    } catch {
      return model.send({ stored: null }); // Some school browsers forbid storage.
    }
    const changed = [...now.keys(), ...(known?.keys() ?? [])].filter((key) => now.get(key) !== known?.get(key));
    const stored = Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
    if (!known || changed.length) model.send({ stored, is_update: !!known });
    known = now;
  };
  model.on("msg:custom", ({ store, text }) => {
    try {
      if (text === null) storageFor(prefix + store).removeItem(prefix + store);
      else storageFor(prefix + store).setItem(prefix + store, text);
    } catch {
      return model.send({ stored: null, is_update: true });
    }
    text === null ? known?.delete(store) : known?.set(store, text);
    window.dispatchEvent(new Event(STORAGE_CHANGED));
  });
  // A model outlives its kernel's restart, but has nobody left to report to.
  const reportIfLive = () => model.comm_live && report();
  for (const name of ["storage", STORAGE_CHANGED]) window.addEventListener(name, reportIfLive, { signal });
  report();
}
