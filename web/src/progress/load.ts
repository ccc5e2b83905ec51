import { api, type Schema, unwrap } from "../api/client";

export function loadProgress(): Promise<Schema["Progress"]> {
  const query = { utc_offset: -new Date().getTimezoneOffset() };
  return unwrap(api.GET("/api/v1/me/progress", { params: { query } }));
}
