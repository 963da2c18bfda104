import { isLocale } from '@vitrina/shared/i18n/locales'
import type { LoaderFunctionArgs } from 'react-router-dom'
import { inlineCode } from '~/lib/early/inline-script'
import { pageQuery } from '~/lib/page-query'
import { plainPage } from '~/lib/plain-page'
import { requestLocale } from '~/lib/request-locale'
import { runWorker } from '../app/run-worker'

export function loader({ request }: LoaderFunctionArgs): Response {
  const asked = pageQuery(request).get('locale')
  const input = {
    offlinePage: plainPage(isLocale(asked) ? asked : requestLocale(request), 'app.offline'),
    icon: '/api/shop/brand/icon.png',
    patienceMs: 3000,
  }
  return new Response(inlineCode({ run: runWorker, input }), {
    headers: {
      'Content-Type': 'text/javascript; charset=utf-8',
      // By its own address it could only have /admin/, without the dashboard.
      'Service-Worker-Allowed': '/admin',
    },
  })
}
