import { signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";

export const themes = signal<Schema["Themes"]["themes"]>([]);

export async function loadThemes(): Promise<void> {
  themes.value = (await unwrap(api.GET("/api/v1/themes"))).themes;
}

/** An imported puzzle may carry a theme that this server does not define. */
export const themeNamed = (name: string) =>
  themes.value.find((theme) => theme.name === name) ?? { name, title: name, description: "" };
