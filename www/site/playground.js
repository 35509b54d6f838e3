// index.html

import { followExamples } from "./examples.js";
import { creditFor } from "./historic.js";
import { followHistory } from "./history.js";
import { say, widgetIn } from "./page.js";
import { offerPictures } from "./picture/offer.js";
import { offerSharing } from "./sharing.js";

const element = widgetIn(document);
const showCredit = () => say("#credit", creditFor(element.getAttribute("tour")));
new MutationObserver(showCredit).observe(element, { attributeFilter: ["tour"] });
followHistory(element);
followExamples(element);
offerSharing(element);
offerPictures(element);
