// The theme changes in place, and the browser remembers it for every app, so no link need carry it.
(() => {
  const KEY = "chicago-teach:theme";
  const button = document.getElementById("theme-switch");
  const show = (dark) => {
    document.getElementById("dark-theme").media = dark ? "all" : "not all";
    document.body.dataset.jpThemeLight = !dark;
    document.body.dataset.jpThemeName = dark ? "JupyterLab Dark" : "JupyterLab Light";
    button.setAttribute("aria-pressed", dark);
  };
  // A browser that is set to keep nothing throws, and then a choice lasts for one page.
  const stored = (use) => { try { return use(localStorage); } catch { return null; } };
  const choose = (dark) => {
    show(dark);
    stored((storage) => storage.setItem(KEY, dark ? "dark" : "light"));
  };

  const address = new URL(location);
  if (address.searchParams.has("theme")) {
    choose(/dark/i.test(address.searchParams.get("theme")));
    address.searchParams.delete("theme"); // Or a reload would undo the switch.
    history.replaceState(history.state, "", address);
  } else {
    show((stored((storage) => storage.getItem(KEY)) ?? document.body.dataset.jpThemeName)
      .toLowerCase().includes("dark"));
  }
  button.onclick = () => choose(button.getAttribute("aria-pressed") === "false");
})();
