// Every widget carries a copy of this, so it is short. See script.py.
export default {
  async render({ model, el, host, signal }) {
    const wire = await host.getModel(model.get("_wire"));
    const source = (await host.getModel(wire.get("script"))).get("source");
    const loaded = (globalThis.chicagoTeachScripts ??= new Map());
    if (!loaded.has(source)) {
      loaded.set(source, import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))));
    }
    const { render } = await loaded.get(source);
    if (!signal.aborted) return render(wire, model.get("_wire"), el, model.get("_is_holder") && host);
  },
};
