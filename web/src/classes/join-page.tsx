import { useLocation } from "preact-iso/router";
import { askForAccount, mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { Form } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { WhatCoachesSee } from "./disclosure";

export function JoinPage({ code }: { code: string }) {
  const { route, path } = useLocation();
  const invitation = useLoad(() =>
    unwrap(api.GET("/api/v1/invitations/{code}", { params: { path: { code } } })),
  );
  async function join() {
    const { id } = await unwrap(api.POST("/api/v1/classes/join", { body: { code } }));
    route(`/classes/${id}`, true);
  }
  const back = `?next=${encodeURIComponent(path)}`;
  return (
    <Page title="Join a class" width="form">
      <Loaded from={invitation}>
        {({ id, name, coaches, role }) => (
          <Card title={name}>
            <p class="user-text">Coached by {coaches.join(" and ")}, who will see:</p>
            <WhatCoachesSee />
            {role && (
              <a class="button primary" href={`/classes/${id}`}>
                You are in this class: open it
              </a>
            )}
            {!role && !me().guest && <Form submit="Join" onSubmit={join} />}
            {me().guest && !mayRegister() && <p>{askForAccount}</p>}
            {me().guest && (
              <div class="row">
                {mayRegister() && (
                  <a class="button primary" href={`/register${back}`}>
                    Register to join
                  </a>
                )}
                <a class="button" href={`/login${back}`}>
                  I have an account
                </a>
              </div>
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
