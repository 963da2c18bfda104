import { sealValue, unsealValue } from '../process/seal'

interface Written {
  status: number
  headers: [string, string][]
  body: string | null
}

/** A response as text that only this key of 32 bytes opens. The response can still be sent. */
export async function seal(response: Response, key: Buffer): Promise<string> {
  const body = response.body && Buffer.from(await response.clone().arrayBuffer()).toString('base64')
  const written: Written = { status: response.status, headers: [...response.headers], body }
  return sealValue(written, key)
}

export function unseal(text: string, key: Buffer): Response {
  const { body, ...init } = unsealValue<Written>(text, key)
  return new Response(body === null ? null : Buffer.from(body, 'base64'), init)
}
