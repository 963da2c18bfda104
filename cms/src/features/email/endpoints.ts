import type { MailboxPage } from '@vitrina/shared/email/mailbox-views'
import type { Endpoint, PayloadRequest } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { environment } from '../../lib/environment'
import { pageOf, pagingSchema } from '../../lib/paging'
import { readQuery } from '../../lib/request-input'

async function listMailbox(req: PayloadRequest): Promise<MailboxPage> {
  const paging = readQuery(req, pagingSchema)
  const { docs, totalDocs } = await req.payload.find({
    collection: 'mailbox',
    select: { to: true, subject: true, createdAt: true },
    sort: '-createdAt',
    ...paging,
  })
  return { usesSmtp: Boolean(environment.smtpUrl), ...pageOf(docs, totalDocs, paging) }
}

export const emailEndpoints: Endpoint[] = [
  endpoint({ method: 'get', path: '/staff/mailbox', access: 'team', handle: listMailbox }),
]
