import type { Payload } from 'payload'

export async function shopName(payload: Payload): Promise<string> {
  return (await payload.findGlobal({ slug: 'settings', depth: 0, select: { name: true } })).name
}
