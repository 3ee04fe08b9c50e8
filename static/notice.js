// What the loader shows over the page. None of it takes room, so nothing moves when it goes.
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const words = (name) => site.words[name][html.lang];

const loading = document.getElementById("loading");

function showProgress(share) {
  loading.hidden = "fault" in html.dataset;
  loading.querySelector("progress").value = share;
  loading.querySelector("span").textContent = `${words("loading")} ${Math.floor(share * 100)}%`;
}

// The prerendered picture is of another input, so a link that names one gets a card in its place.
function showWaitingCard() {
  const card = document.getElementById("waiting");
  card.hidden = !site.waiting || !html.dataset.masked;
  if (card.hidden) return;
  const [name, input, question] = card.children;
  name.textContent = site.waiting.name[html.lang];
  input.textContent = inputOnShow(linkKeys(), site.waiting);
  question.textContent = site.waiting.question[html.lang];
}

// A link that cannot be read for certain may have been meant to cover its input.
function inputOnShow(link, { inputKey, keys, showing }) {
  const known = Object.keys(link).every((key) => keys.includes(key));
  if (!known || !showing.includes([link.view, link.hide].join())) return "";
  const digits = link[inputKey]?.match(/^([\d?]*\d)[^\w?]*$/)?.[1] ?? ""; // without what a chat app left behind them
  return digits.length > 40 ? digits.slice(0, 39) + "…" : digits;
}

let notice;

// showNotice says the words of that name, with a button for each action.
function showNotice(name, role, actions) {
  notice?.remove();
  notice = element("div", { className: "site-notice" });
  notice.setAttribute("role", role);
  notice.dataset.testid = `notice-${name}`;
  notice.append(element("p", { textContent: words(name), lang: html.lang }));
  for (const [action, onclick] of Object.entries(actions)) {
    const button = element("button", { type: "button", className: "button", textContent: words(action), lang: html.lang, onclick });
    button.dataset.testid = `notice-${action}`;
    notice.append(button);
  }
  document.body.append(notice);
}

function showFault(name, actions = {}) {
  html.dataset.fault = name;
  loading.hidden = true;
  showNotice(name, "alert", actions);
}

function hideNotice() {
  delete html.dataset.fault;
  notice?.remove();
}
