import { restoreVersionOperation, type Endpoint } from 'payload'
import { routeParam } from '../../lib/request-input'
import type { ArticleKind } from './stored-articles'

/** Takes the place of Payload's route, where restoring an old draft takes the live article down. */
export function restoreVersionRoute(collection: ArticleKind): Endpoint {
  return {
    method: 'post',
    path: '/versions/:id',
    handler: async (req) => {
      const id = routeParam(req, 'id')
      const { payload, searchParams } = req
      const old = await payload.findVersionByID({ collection, id, depth: 0, disableErrors: true })
      const restored = await restoreVersionOperation({
        collection: payload.collections[collection],
        id,
        draft: searchParams.get('draft') === 'true' || old?.version._status === 'draft',
        depth: 0,
        req,
      })
      return Response.json({ ...restored, message: req.t('version:restoredSuccessfully') })
    },
  }
}
