import { api, type Schema, unwrap } from "../api/client";
import { type Load, useLoad } from "../ui/load";

type Id = string | number;

export const inClass = (id: Id) => ({ path: { class: `${id}` } });
export const ofMember = (id: Id, member: Id) => ({ path: { class: `${id}`, member: `${member}` } });
export const ofHomework = (id: Id) => ({ path: { assignment: `${id}` } });

export const resultsCsv = (id: Id): string => `/api/v1/assignments/${id}/results.csv`;

export const useClass = (id: Id): Load<Schema["Class"]> =>
  useLoad(() => unwrap(api.GET("/api/v1/classes/{class}", { params: inClass(id) })));

export interface MemberChange {
  role?: Schema["Role"];
  shows_insights?: boolean;
  full_name?: string;
  plays_as?: string[];
  starting_level?: number;
}

export const changeMember = (id: Id, member: Id, body: MemberChange): Promise<unknown> =>
  unwrap(api.PATCH("/api/v1/classes/{class}/members/{member}", { params: ofMember(id, member), body }));

export const removeMember = (id: Id, member: Id): Promise<unknown> =>
  unwrap(api.DELETE("/api/v1/classes/{class}/members/{member}", { params: ofMember(id, member) }));

export const shownName = ({ name, full_name }: Schema["Person"]): string => full_name ?? name;

/** What the parts of a class's page are given. */
export interface ClassProps {
  group: Schema["Class"];
  onChange: () => void;
}
