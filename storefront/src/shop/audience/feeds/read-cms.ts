import { api } from '~/lib/api'
import { CMS_PATIENCE_MS, type PageRequest } from '~/lib/page-request'

/** Without the request's own signal: many readers share the work, whoever of them leaves. */
export function readCms<View>({ fetchPublic }: PageRequest, path: string): Promise<View> {
  return api(path, { send: fetchPublic, signal: AbortSignal.timeout(CMS_PATIENCE_MS) })
}
