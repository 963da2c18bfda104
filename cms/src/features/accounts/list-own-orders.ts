import type { AccountOrder, AccountOrderList } from '@vitrina/shared/accounts/account-views'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { pageOf, type Paging } from '../../lib/paging'
import { signedInUser } from '../people/find-user'
import { loadImages, pictureOrNull } from '../media/pictures'
import { ownsEmail } from './stored-account'

export async function listOwnOrders(
  req: PayloadRequest,
  paging: Paging,
): Promise<AccountOrderList> {
  const user = signedInUser(req)
  if (!(await ownsEmail(req, user))) return pageOf([], 0, paging)

  const { docs, totalDocs } = await req.payload.find({
    collection: 'orders',
    where: { 'buyer.email': { equals: user.email } },
    sort: '-number',
    depth: 0,
    ...paging,
  })
  const images = await loadImages(
    req,
    docs.flatMap((order) => order.lines.map((line) => line.image)),
  )
  const items = docs.map(
    ({ number, token, total, currency, status, paymentStatus, ...order }): AccountOrder => ({
      ...{ number, token, total, currency, status, paymentStatus },
      placedAt: order.createdAt,
      lines: order.lines.map(({ name, quantity, image }) => ({
        ...{ name, quantity },
        picture: pictureOrNull(images.get(String(image)), languageOf(req)),
      })),
    }),
  )
  return pageOf(items, totalDocs, paging)
}
