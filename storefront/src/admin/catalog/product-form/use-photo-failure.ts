import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'

/** Says why a photo was refused, and names it. */
export function usePhotoFailure(): (error: unknown, file: File) => string {
  const t = useT()
  const errorMessage = useErrorMessage()
  return (error, { name }) => {
    const problem = error instanceof ApiError && error.fields.file
    if (problem) return problem.includes(name) ? problem : `${name}: ${problem}`
    const code = error instanceof ApiError && error.code
    if (code === 'invalid') return t('productForm.notAPhoto', { name })
    if (code === 'too_large')
      return t('productForm.photoTooLarge', { name, megabytes: MAX_UPLOAD_BYTES / 2 ** 20 })
    return `${name}: ${errorMessage(error)}`
  }
}
