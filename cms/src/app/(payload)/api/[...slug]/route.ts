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
import { retryingConflicts } from '../../../../platform/http/retry-conflicts'

// Hot reload works only through Next.
if (process.env.NODE_ENV === 'production') answerBeforeNext(config)

export const GET = REST_GET(config)
export const OPTIONS = REST_OPTIONS(config)
export const POST = retryingConflicts(REST_POST(config))
export const PUT = retryingConflicts(REST_PUT(config))
export const PATCH = retryingConflicts(REST_PATCH(config))
export const DELETE = retryingConflicts(REST_DELETE(config))
