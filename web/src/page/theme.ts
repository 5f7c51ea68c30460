// Light or dark: the system's choice until the user makes one.
import { store, stored } from "./storage";

const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = stored("theme");
  if (theme) dataset.theme = theme;
}

export function switchTheme(): void {
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  store("theme", dataset.theme);
}
