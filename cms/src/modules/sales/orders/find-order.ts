import type { PayloadRequest, Where } from 'payload'
import type { Order } from '../../../payload-types'
import { orNotFound } from '../../../platform/http/refusal'

export async function findOrder(req: PayloadRequest, where: Where): Promise<Order | undefined> {
  const { docs } = await req.payload.find({
    collection: 'orders',
    where,
    depth: 0,
    limit: 1,
    pagination: false,
    req,
  })
  return docs[0]
}

export async function findOrderByToken(req: PayloadRequest, token: string): Promise<Order> {
  return orNotFound(await findOrder(req, { token: { equals: token } }))
}

export async function findOrderByNumber(req: PayloadRequest, number: number): Promise<Order> {
  return orNotFound(
    Number.isInteger(number) ? await findOrder(req, { number: { equals: number } }) : null,
  )
}
