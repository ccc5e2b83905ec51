import { api, unwrap } from "../api/client";

export const ofCollection = (id: number) => ({ path: { collection: `${id}` } });

export interface CollectionChange {
  name?: string;
  shared?: boolean;
  add_to_library?: boolean;
}

export const changeCollection = (id: number, body: CollectionChange): Promise<unknown> =>
  unwrap(api.PATCH("/api/v1/collections/{collection}", { params: ofCollection(id), body }));
