import config from '@payload-config'
import {
  REST_DELETE,
  REST_GET,
  REST_OPTIONS,
  REST_PATCH,
  REST_POST,
  REST_PUT,
} from '@payloadcms/next/routes'
import { answerBeforeNext } from '../../../../platform/http/answer-before-next'
import { admittingUploads } from '../../../../modules/catalog/media/admit-uploads'
import { retryingConflicts } from '../../../../platform/http/retry-conflicts'

// Hot reload works only through Next.
if (process.env.NODE_ENV === 'production') answerBeforeNext(config)

type Handler = ReturnType<typeof REST_POST>

const write = (handler: Handler): Handler => admittingUploads(config, retryingConflicts(handler))

export const GET = REST_GET(config)
export const OPTIONS = REST_OPTIONS(config)
export const POST = write(REST_POST(config))
export const PUT = write(REST_PUT(config))
export const PATCH = write(REST_PATCH(config))
export const DELETE = write(REST_DELETE(config))
