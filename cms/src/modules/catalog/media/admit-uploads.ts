import { can } from '@vitrina/shared/people/roles'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { MAX_BODY_BYTES } from '@vitrina/shared/platform/request-limits'
import { createPayloadRequest, Forbidden, type SanitizedConfig } from 'payload'
import { Refusal } from '../../../platform/http/refusal'
import { busyAnswer } from './upload-refusals'
import { asUpload } from './upload-queue'

type Handler<Context> = (request: Request, context: Context) => Promise<Response>

/** Reads so far at most, keeps none of it, and says whether there was more. */
async function readsPast({ body }: Request, bytes: number): Promise<boolean> {
  const reader = body?.getReader()
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    bytes -= read.value.length
    if (bytes < 0) break
  }
  // Not awaited: for a clone, it lasts until the original ends too.
  reader?.cancel().catch(() => undefined)
  return bytes < 0
}

/** The room that a body needs. One of unknown length may be the largest file. */
export function declaredBytes({ headers }: Pick<Request, 'headers'>): number {
  return Math.min(Number(headers.get('Content-Length')) || Infinity, MAX_UPLOAD_BYTES)
}

async function isLarge(request: Request): Promise<boolean> {
  if (request.headers.has('Content-Length')) return declaredBytes(request) > MAX_BODY_BYTES
  return readsPast(request.clone(), MAX_BODY_BYTES)
}

/**
 * Payload reads a whole form into memory before it asks who sent it. Here a large one is read only
 * for someone who may upload photos, and only when there is room for it.
 */
export function admittingUploads<Context>(
  config: Promise<SanitizedConfig>,
  handler: Handler<Context>,
): Handler<Context> {
  return async (request, context) => {
    const { url, headers } = request
    const handle = (): Promise<Response> => handler(request, context)
    if (!headers.get('Content-Type')?.includes('multipart/')) return handle()
    if (!(await isLarge(request))) return asUpload(0, handle)

    const req = await createPayloadRequest({ config, request: new Request(url, { headers }) })
    async function refuse(body: object, init: ResponseInit): Promise<Response> {
      // A browser hears no answer until it has sent everything.
      await readsPast(request, MAX_UPLOAD_BYTES + MAX_BODY_BYTES).catch(() => undefined)
      return Response.json(body, init)
    }

    if (!can(req.user, 'media')) {
      const { message, status } = new Forbidden(req.t)
      return refuse({ errors: [{ message }] }, { status })
    }
    return asUpload(declaredBytes(request), handle).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      const { response, ...init } = busyAnswer(req)
      return refuse(response, init)
    })
  }
}
