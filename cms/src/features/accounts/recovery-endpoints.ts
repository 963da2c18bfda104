import { emailRequestSchema, resetSchema } from '@vitrina/shared/accounts/account-schemas'
import { addDataAndFileToRequest, type PayloadRequest } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { say } from '../../lib/language'
import { parse } from '../../lib/request-input'
import { resetPassword, startRecovery } from './recover-password'

/** The CMS's own forms send multipart. */
async function readForm(req: PayloadRequest): Promise<unknown> {
  await addDataAndFileToRequest(req)
  return req.data
}

/** Among the endpoints of `users`, these take the place of Payload's own. */
export const recoveryEndpoints = [
  endpoint({
    method: 'post',
    path: '/forgot-password',
    access: 'anyone',
    handle: async (req) => {
      await startRecovery(req, parse(emailRequestSchema, await readForm(req)).email)
      return { message: say(req, 'account.sent.title') }
    },
  }),
  endpoint({
    method: 'post',
    path: '/reset-password',
    access: 'anyone',
    handle: async (req) => resetPassword(req, parse(resetSchema, await readForm(req))),
  }),
]
