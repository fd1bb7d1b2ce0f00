// Patching, unlike replacing, keeps focus, half-typed text, open panels and CSS transitions.

function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const style = node.classList[0]?.startsWith("ct-") ? node.classList[0] : "";
  return `${node.nodeName} ${node.dataset.key ?? node.dataset.action ?? style}`;
}

function patchChildren(parent, fresh) {
  let next = parent.firstChild;
  const dropUpTo = (stop) => {
    while (next !== stop) {
      const stale = next;
      next = next.nextSibling;
      stale.remove();
    }
  };
  for (const node of [...fresh.childNodes]) {
    const wanted = identity(node);
    let match = next;
    while (match && identity(match) !== wanted) {
      match = node.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
    }
    if (match) {
      dropUpTo(match);
      next = match.nextSibling;
      patch(match, node);
    } else {
      parent.insertBefore(node, next);
    }
  }
  dropUpTo(null);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh) || old.dataset?.slot === "") return; // A slot holds another widget.
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // A sketch or a sort is ahead of Python until its draft comes back.
  if (old.dataset.held && old.dataset.held !== fresh.dataset.drawn) return;
  // What the student has entered is overwritten only when Python itself changes the value.
  const changes = (name) => old.getAttribute(name) !== fresh.getAttribute(name);
  const newValue = changes("value") && old.nodeName === "INPUT";
  const newChoice = changes("data-chosen");
  const newTick = changes("checked");
  const newText = old.nodeName === "TEXTAREA" && old.defaultValue !== fresh.defaultValue;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  // A draft comes back a moment late, when more may have been typed.
  const isBeingTyped = "draft" in old.dataset && old === document.activeElement;
  if ((newValue || newText) && !isBeingTyped) old.value = old.defaultValue;
  if (newChoice) old.value = old.dataset.chosen;
  if (newTick) old.checked = old.defaultChecked;
}
