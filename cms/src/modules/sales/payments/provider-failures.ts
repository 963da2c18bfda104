import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../platform/http/refusal'
import { ProviderError } from '../providers/contract/provider'

/** For work that the caller can do without: gives `undefined` if the provider failed. */
export async function unlessProviderFails<Result>(
  req: PayloadRequest,
  work: Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error
    req.payload.logger.warn(error.message)
    return undefined
  }
}

export async function refuseIfProviderFails<Result>(
  req: PayloadRequest,
  work: Promise<Result>,
): Promise<Result> {
  const outcome = await unlessProviderFails(
    req,
    work.then((result) => ({ result })),
  )
  if (!outcome) throw new Refusal('provider_failed')
  return outcome.result
}
