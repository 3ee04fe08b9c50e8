// What the loader shows over the page. None of it takes room, so nothing moves when it goes.
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const words = (name) => site.words[name][html.lang];

const loading = document.getElementById("loading");

function showProgress(share) {
  loading.hidden = "fault" in html.dataset;
  loading.querySelector("progress").value = share;
  loading.querySelector("span").textContent = `${words("loading")} ${Math.floor(share * 100)}%`;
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
    const button = element("button", { type: "button", textContent: words(action), lang: html.lang, onclick });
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
