import type { PayloadRequest } from 'payload'
import type { Brand } from '../../../payload-types'

export function readBrand({ payload, transactionID }: PayloadRequest): Promise<Brand> {
  return payload.findGlobal({ slug: 'brand', depth: 0, req: { transactionID } })
}
