// Runs before the first paint, and chooses what that paint shows. The build defines `site` above it.
const html = document.documentElement;

// go-app dies on touching storage that is blocked, so that is replaced by one that lasts a visit.
for (const name of ["localStorage", "sessionStorage"]) {
  try {
    window[name].getItem("digitlab");
  } catch {
    const items = new Map();
    Object.defineProperty(window, name, {
      value: {
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, value) => void items.set(key, String(value)),
        removeItem: (key) => void items.delete(key),
      },
    });
    html.dataset.storage = "blocked";
  }
}

// A host may answer bomb, bomb/ or bomb/index.html. Relative links need the second.
const folder = new URL(location.href);
folder.pathname = folder.pathname.replace(/(\/index\.html|\/)?$/, "/");
const root = new URL(site.page ? ".." : ".", folder).href;
html.dataset.root = root;
if (folder.href !== location.href && location.protocol !== "file:") {
  history.replaceState(null, "", folder);
}

const linkKeys = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const firstOf = (allowed, ...wishes) => wishes.find((wish) => allowed.includes(wish)) ?? allowed[0];
const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
const browserLanguage = navigator.language.split("-")[0];
html.lang = firstOf(["en", "ko"], linkKeys().lang, localStorage.getItem("digitlab.lang"), browserLanguage);
html.dataset.theme = firstOf(["light", "dark"], localStorage.getItem("digitlab.theme"), systemTheme);
document.title = site.title[html.lang];

// The prerendered page shows the default input and its answer, which a link may not want seen.
function mask() {
  if ("ready" in html.dataset) return;
  const { lang, ...keys } = linkKeys();
  if (Object.keys(keys).length === 0) {
    delete html.dataset.masked;
  } else if (keys.present === "1" || keys.embed === "1" || keys.lesson || site.page === "classroom/") {
    html.dataset.masked = "all";
  } else {
    html.dataset.masked = "input";
  }
}
mask();
addEventListener("hashchange", mask);
