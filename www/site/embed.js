// embed.html

import { readAddress, setAttributes } from "./address.js";
import { showNotice, widgetIn } from "./page.js";

function show() {
  const { attributes, notice } = readAddress(location);
  setAttributes(widgetIn(document), attributes);
  showNotice(notice);
}

addEventListener("hashchange", show);
show();
