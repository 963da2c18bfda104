import type { PayloadRequest } from 'payload'
import { signedInUser } from '../people/find-user'
import { gatherRecords } from '../people/gather-records'
import { ownsEmail, readAccount } from './stored-account'

export async function downloadData(req: PayloadRequest): Promise<Response> {
  const user = signedInUser(req)
  const { phone, addresses, basket } = await readAccount(req, user)
  const data = {
    profile: { email: user.email, name: user.name, phone, createdAt: user.createdAt },
    addresses,
    ...basket,
    ...((await ownsEmail(req, user)) && (await gatherRecords(req, user.email))),
  }
  return new Response(JSON.stringify(data, null, 2), {
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Disposition': 'attachment; filename="account.json"',
    },
  })
}
