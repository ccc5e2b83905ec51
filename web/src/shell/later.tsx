import type { FunctionComponent } from "preact";
import { ApiError, api } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { catalogue, t } from "../words/words";

type Pages = typeof import("../later-pages");

const firstAddress = location.href;
let pages: Pages | undefined;

async function loadPages(): Promise<Pages> {
  if (pages) return pages;
  try {
    await catalogue.loadRest();
    pages = await import("../later-pages");
    return pages;
  } catch {
    // A server that answers has a new release, with other files. And a browser never asks twice for one.
    await api.GET("/api/v1/status");
    if (location.href !== firstAddress) location.reload();
    throw new ApiError(t("page.shell.app.reloading_page_may_help_lead"));
  }
}

/** One of later-pages.ts. Each gets its route's parameters. */
export function later(name: keyof Pages): FunctionComponent {
  return (props) => {
    const load = useLoad(loadPages);
    const show = (all: Pages) => {
      const Page = all[name] as FunctionComponent;
      return <Page {...props} />;
    };
    return <Loaded from={{ ...load, data: pages }}>{show}</Loaded>;
  };
}
