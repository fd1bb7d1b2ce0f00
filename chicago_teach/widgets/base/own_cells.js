// Only the lab extension can reach a notebook's cells, so this hands it the job, where there is one.

function start(model, signal) {
  window.dispatchEvent(new CustomEvent("chicago-teach:cells", { detail: { model, signal } }));
}
