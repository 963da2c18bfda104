import { requiredText } from '@vitrina/shared/refusals/field-schemas'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { languageOf } from '../../lib/language'
import { readBody } from '../../lib/request-input'
import { importPhoto } from './import-photo'
import { loadImages, pictureOrNull } from './pictures'

const photoLinkSchema = z.object({ url: requiredText(2000) })

export const mediaEndpoints = [
  endpoint({
    method: 'post',
    path: '/staff/photos',
    access: 'media',
    handle: async (req) => {
      const { url } = await readBody(req, photoLinkSchema)
      const image = await importPhoto(req, url)
      const picture = pictureOrNull((await loadImages(req, [image])).get(image), languageOf(req))
      return Response.json({ image, picture }, { status: 201 })
    },
  }),
]
