// A site that was built without --url does not know its folder, and may not ask outside it. Home is
// taken to be what comes before a page's name, or else one level up. The build defines `site`.
const home = document.querySelector("a");
if (home.getAttribute("href") === "./") {
  const parts = location.pathname.replace(/\/$/, "").split("/");
  const page = parts.findIndex((part) => part && site.pages.includes(part + "/"));
  home.href = location.origin + parts.slice(0, page).join("/") + "/";
}
