// What a reader would see is wrong with one widget's layout, measured in the page.
(widget) => {
  const SMALLEST_TEXT = 11;
  const SLACK = 1.5;
  const CONTROLS = "button, input, select, textarea";
  const MAY_SHORTEN = ".ct-name, .ct-desk span"; // People's names, which end in an ellipsis.
  const faults = new Set();
  const report = (kind, ...things) => faults.add(`${kind}: ${things.map(({ name }) => `"${name}"`).join(" and ")}`);
  const style = getComputedStyle;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".ct-unseen, option, textarea *, style");
  const boxOf = ({ left, right, top, bottom }) => ({ left, right, top, bottom });
  const boxesOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  };

  function* texts() {
    const walker = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const [element, name] = [node.parentElement, node.data.trim().slice(0, 40)];
      if (!name || !isSeen(element) || element.matches("textarea")) continue;
      const matrix = element.getScreenCTM?.();
      const size = parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : element.currentCSSZoom);
      if (size < SMALLEST_TEXT - 0.01 && !element.closest(".ct-die")) report(`${size.toFixed(1)} pixels high`, { name });
      // A line's box is taller than its letters, and a slanted line's is far larger.
      const isSlanted = matrix?.b && !element.closest(".ct-die");
      const pieces = isSlanted ? [...node.data].flatMap((_, at) => boxesOf(node, at, at + 1)) : boxesOf(node, 0, node.length);
      for (const { left, right, top, bottom } of pieces) {
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const across = isSlanted ? 0.3 * size : x - left;
        const box = { left: x - across, right: x + across, top: y - 0.4 * size, bottom: y + 0.4 * size };
        yield { element, node, name, box };
      }
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d][\p{L}\d,.']{1,19}/gu)) {
        const [first, ...rest] = pieces.length > 1 && !isSlanted ? boxesOf(node, index, index + word.length) : [];
        const isCode = /\S{25}/.test(node.data);
        if (!isCode && rest.some(({ top }) => top > first.top + size / 2)) report("broken word", { name: word });
      }
    }
  }

  function* solids() {
    for (const element of widget.querySelectorAll(`${CONTROLS}, .ct-card, .ct-back, svg, img`)) {
      if (!isSeen(element) || element.closest(".is-tumbling")) continue;
      const name = element.ariaLabel ?? (element.textContent || element.getAttribute("class") || element.localName);
      yield { element, name: name.slice(0, 40), box: boxOf(element.getBoundingClientRect()) };
    }
  }

  // Also trims the thing's box to the part that has not scrolled away.
  function checkIsWhole(thing) {
    const { element, box, node } = thing;
    for (let outer = node ? element : element.parentElement; widget.contains(outer); outer = outer.parentElement) {
      const { overflowX } = style(outer);
      const isEdge = outer === widget || outer.matches("button, td, th, .ct-baize, .ct-felt, .ct-place, .ct-trick, .ct-plaque, .ct-tile, .ct-part, .ct-checklist li");
      if (overflowX === "visible" && !isEdge) continue;
      const edge = outer.getBoundingClientRect();
      const isOutSideways = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
      const isOutUpright = box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
      if (overflowX === "auto") {
        const mayScroll = element.closest("table, img") && !outer.querySelector(CONTROLS);
        if (isOutSideways && !mayScroll) report("needs sideways scrolling", thing);
      } else if ((isOutSideways || isOutUpright) && !element.closest(MAY_SHORTEN)) {
        return report("cut off", thing);
      }
      if (overflowX === "visible") continue;
      for (const side of ["left", "top"]) box[side] = Math.max(box[side], edge[side]);
      for (const side of ["right", "bottom"]) box[side] = Math.min(box[side], edge[side]);
      if (box.left >= box.right || box.top >= box.bottom) return;
    }
  }

  function checkOverlaps(things) {
    const pinned = ({ element }) => {
      const cell = element.closest("th, td");
      return cell && style(cell).position === "sticky" ? cell : null;
    };
    things.sort((a, b) => a.box.top - b.box.top);
    things.forEach((a, place) => {
      for (let next = place + 1, b; (b = things[next]) && b.box.top < a.box.bottom - SLACK; next++) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        if (across <= SLACK || b.box.bottom <= b.box.top || (a.node && a.node === b.node)) continue;
        const isInside = (!a.node && a.element.contains(b.element)) || (!b.node && b.element.contains(a.element));
        // A pinned cell is meant to cover those that scroll under it.
        const isAccent = a.element.closest("mover") && a.element.closest("mover") === b.element.closest("mover");
        const isBadge = a.element.closest(".ct-blank")?.contains(b.element); // It sits on its box's corner.
        if (!isInside && !isAccent && !isBadge && pinned(a) === pinned(b)) report("overlap", a, b);
      }
    });
  }

  function checkMenu(menu) {
    const ARROW = 16;
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: `${style(menu).fontWeight} ${style(menu).fontSize} ${style(menu).fontFamily}` });
    const name = menu.selectedOptions[0]?.text ?? "";
    const room = menu.clientWidth - 2 * parseFloat(style(menu).paddingLeft) - ARROW;
    if (pen.measureText(name).width > room + SLACK && style(menu).textOverflow !== "ellipsis") report("cut off", { name });
  }

  function checkDrawing(image) {
    const source = atob(image.src.split(",")[1]);
    const scale = image.getBoundingClientRect().width / image.naturalWidth;
    const size = scale * Math.min(...[...source.matchAll(/font(?:-size)?[=:][ "]*(\d+)/g)].map((found) => found[1]));
    if (size < SMALLEST_TEXT) report(`${size.toFixed(1)} pixels high`, { name: image.alt.slice(0, 40) });
  }

  function checkRowLabels(scroller) {
    const before = [scroller.scrollLeft, scroller.scrollTop];
    for (const label of scroller.querySelectorAll(":is(tbody, tfoot) > tr:first-child > :first-child")) {
      label.scrollIntoView({ block: "center" });
      scroller.scrollLeft = scroller.scrollWidth;
      const [{ left, right, top, bottom }, edge] = [label, scroller].map((each) => each.getBoundingClientRect());
      const isTableInView = label.closest("table").getBoundingClientRect().right > edge.right - SLACK;
      const isOnTop = label.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      if (isTableInView && !isOnTop) report("row label scrolls away", { name: label.textContent });
      if (right - left > 0.6 * edge.width) report("row label hides its row", { name: label.textContent });
    }
    scroller.scrollTo(...before);
  }

  // A card that is still falling is outside its place.
  for (const animation of widget.getAnimations({ subtree: true })) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const things = [...texts(), ...solids()];
  things.forEach(checkIsWhole);
  checkOverlaps(things.filter(({ element, node }) => node || element.matches(`${CONTROLS}, .ct-card, .ct-back`)));
  [...widget.querySelectorAll("select")].filter(isSeen).forEach(checkMenu);
  [...widget.querySelectorAll("img[src^='data:image/svg']")].filter(isSeen).forEach(checkDrawing);
  const room = (widget.closest(".jp-OutputArea") ?? document.body).getBoundingClientRect();
  if (widget.getBoundingClientRect().right > Math.min(room.right, innerWidth) + SLACK) report("wider than the page", { name: widget.ariaLabel });
  for (const scroller of widget.querySelectorAll(".ct-scroll, .ct-written")) {
    if (isSeen(scroller) && scroller.scrollWidth > scroller.clientWidth + SLACK) checkRowLabels(scroller);
  }
  widget.scrollIntoView({ block: "center" });
  const { left, top, bottom } = widget.getBoundingClientRect();
  if (!widget.contains(document.elementFromPoint(left + 20, (top + bottom) / 2))) report("covered", { name: widget.ariaLabel });
  return [...faults];
}
