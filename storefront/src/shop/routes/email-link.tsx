import { LINK_ACTIONS } from '@vitrina/shared/audience/email-links'
import type { ReactElement } from 'react'
import { useLoaderData, useParams, type LoaderFunctionArgs } from 'react-router-dom'
import { MoreMessages } from '~/lib/more-messages'
import { requestLocale } from '~/lib/request-locale'
import { DeadLink, EmailLink } from '~/shop/audience/emails/email-link'
import { LINK_MESSAGES } from '~/shop/audience/emails/messages.server'

export function loader({ request }: LoaderFunctionArgs): string {
  return LINK_MESSAGES[requestLocale(request)]
}

export default function EmailLinkRoute(): ReactElement {
  const { action: asked, token = '' } = useParams()
  const action = LINK_ACTIONS.find((each) => each === asked)
  return (
    <MoreMessages json={useLoaderData<typeof loader>()}>
      {action ? <EmailLink key={action + token} action={action} token={token} /> : <DeadLink />}
    </MoreMessages>
  )
}
