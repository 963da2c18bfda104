export const adminConnectionMessages = {
  'settings.tab.connections': { es: 'Conexiones', en: 'Connections' },
  'activity.kind.connection': { es: 'Conexión', en: 'Connection' },
  'connection.loadFailed': {
    es: 'No pudimos cargar las conexiones',
    en: 'We couldn’t load the connections',
  },
  'connection.mail': { es: 'Correo de la tienda', en: 'The shop’s email' },
  'connection.mail.hint': {
    es: 'El servidor (SMTP) que envía las confirmaciones de pedido y tus avisos.',
    en: 'The server (SMTP) that sends order confirmations and your notifications.',
  },
  'connection.mail.keys': {
    es: 'Busca los datos SMTP en la ayuda de tu proveedor de correo. Con Gmail, el servidor es smtp.gmail.com y necesitas una «contraseña de aplicación».',
    en: 'Find the SMTP details in your mail provider’s help. With Gmail, the server is smtp.gmail.com and you need an “app password”.',
  },
  'connection.stripe': { es: 'Stripe', en: 'Stripe' },
  'connection.stripe.hint': {
    es: 'Tarjetas, Apple Pay, Google Pay y OXXO.',
    en: 'Cards, Apple Pay, Google Pay and OXXO.',
  },
  'connection.stripe.keys': {
    es: 'En tu panel de Stripe, abre Desarrolladores → Claves de API y copia la clave secreta (sk_…).',
    en: 'In your Stripe dashboard, open Developers → API keys and copy the secret key (sk_…).',
  },
  'connection.stripe.webhook': {
    es: 'En Webhooks, agrega un destino con esta dirección y estos eventos, y copia su clave secreta de firma (whsec_…).',
    en: 'Under Webhooks, add a destination with this address and these events, and copy its signing secret (whsec_…).',
  },
  'connection.paypal': { es: 'PayPal', en: 'PayPal' },
  'connection.paypal.hint': {
    es: 'Pagos con una cuenta de PayPal. Necesitas una cuenta de empresa.',
    en: 'Payments from a PayPal account. You need a business account.',
  },
  'connection.paypal.keys': {
    es: 'En developer.paypal.com, abre Apps & Credentials, crea una app y copia su Client ID y su Secret.',
    en: 'At developer.paypal.com, open Apps & Credentials, create an app and copy its Client ID and Secret.',
  },
  'connection.paypal.webhook': {
    es: 'En esa app, agrega un webhook con esta dirección y estos eventos, y copia su Webhook ID.',
    en: 'In that app, add a webhook with this address and these events, and copy its Webhook ID.',
  },
  'connection.mercado-pago': { es: 'Mercado Pago', en: 'Mercado Pago' },
  'connection.mercado-pago.hint': {
    es: 'Tarjetas, saldo de Mercado Pago, efectivo y transferencia.',
    en: 'Cards, Mercado Pago’s wallet, cash and transfers.',
  },
  'connection.mercado-pago.keys': {
    es: 'En mercadopago.com.mx/developers, abre Tus integraciones, crea una aplicación de Checkout Pro con la API de Orders y copia su Access Token.',
    en: 'At mercadopago.com.mx/developers, open Your integrations, create a Checkout Pro application with the Orders API and copy its Access Token.',
  },
  'connection.mercado-pago.webhook': {
    es: 'En Webhooks, pega esta dirección, marca estos eventos, guarda y copia la clave secreta.',
    en: 'Under Webhooks, paste this address, tick these events, save and copy the secret key.',
  },
  'connection.field.accessToken': { es: 'Access Token', en: 'Access Token' },
  'connection.paste': {
    es: 'Escribe aquí los datos. Los probamos antes de guardarlos, sin cobrar ni enviar nada.',
    en: 'Enter the details here. We test them before saving, and nothing is charged or sent.',
  },
  'connection.field.host': { es: 'Servidor', en: 'Server' },
  'connection.field.security': { es: 'Cifrado', en: 'Encryption' },
  'connection.field.port': { es: 'Puerto', en: 'Port' },
  'connection.field.user': { es: 'Usuario', en: 'User' },
  'connection.field.password': { es: 'Contraseña del correo', en: 'Mail password' },
  'connection.field.from': { es: 'Enviar desde', en: 'Send from' },
  'connection.field.mode': { es: 'Tipo de claves', en: 'Kind of keys' },
  'connection.field.secretKey': { es: 'Clave secreta', en: 'Secret key' },
  'connection.field.webhookSecret': {
    es: 'Clave secreta del webhook',
    en: 'Webhook signing secret',
  },
  'connection.field.clientId': { es: 'Client ID', en: 'Client ID' },
  'connection.field.clientSecret': { es: 'Secret', en: 'Secret' },
  'connection.field.webhookId': { es: 'Webhook ID', en: 'Webhook ID' },
  'connection.option.tls': { es: 'SSL/TLS (puerto 465)', en: 'SSL/TLS (port 465)' },
  'connection.option.starttls': { es: 'STARTTLS (puerto 587)', en: 'STARTTLS (port 587)' },
  'connection.option.live': { es: 'Reales (Live)', en: 'Live' },
  'connection.option.sandbox': { es: 'De prueba (Sandbox)', en: 'Test (Sandbox)' },
  'connection.kept': {
    es: 'Déjalo vacío para conservar el que guardaste.',
    en: 'Leave it empty to keep the saved one.',
  },
  'connection.yourPassword': {
    es: 'Tu contraseña de la tienda',
    en: 'Your password for this shop',
  },
  'connection.othersTold': {
    es: 'Avisaremos del cambio a las demás personas que administran la tienda.',
    en: 'The shop’s other admins will be told of the change.',
  },
  'connection.connect': { es: 'Conectar', en: 'Connect' },
  'connection.change': { es: 'Cambiar', en: 'Change' },
  'connection.disconnect': { es: 'Desconectar', en: 'Disconnect' },
  'connection.title': { es: '{action}: {service}', en: '{action}: {service}' },
  'connection.save': { es: 'Probar y guardar', en: 'Test and save' },
  'connection.event.connected': { es: '{service}: se conectó', en: '{service}: connected' },
  'connection.event.changed': {
    es: '{service}: cambiaron sus datos',
    en: '{service}: its details changed',
  },
  'connection.event.disconnected': {
    es: '{service}: se desconectó',
    en: '{service}: disconnected',
  },
  'connection.disconnect.mail': {
    es: 'Tus clientes dejarán de recibir correos, y tú, los avisos. Los datos guardados se borran.',
    en: 'Your customers will stop getting email, and you your notifications. The saved details are deleted.',
  },
  'connection.disconnect.provider': {
    es: 'Sus formas de pago dejarán de ofrecerse, y no podrás reembolsar sus pagos desde aquí. Las claves guardadas se borran.',
    en: 'Its payment methods will no longer be offered, and you won’t be able to refund its payments from here. The saved keys are deleted.',
  },
  'connection.open': {
    es: '{count, plural, one {Un pedido espera} other {# pedidos esperan}} respuesta de {service}',
    en: '{count, plural, one {One order is} other {# orders are}} waiting for an answer from {service}',
  },
  'connection.open.hint': {
    es: 'Sin las claves de esa misma cuenta, la tienda no sabrá si se pagan: tendrás que revisarlos allá y registrarlos a mano. Quien aún no pague podrá elegir otra forma.',
    en: 'Without that same account’s keys, the shop won’t learn if they are paid: you would have to check them there and record them by hand. Whoever hasn’t paid can choose another way.',
  },
  'connection.open.accept': { es: 'Continuar de todos modos', en: 'Go on anyway' },
  'connection.open.required': {
    es: 'Hay pagos en curso con las claves actuales. Confirma que quieres continuar.',
    en: 'Payments are under way with the present keys. Confirm that you want to go on.',
  },
  'connection.meanwhile': {
    es: 'Alguien más cambió esta conexión mientras tanto, y no guardamos lo tuyo. Si aun así quieres hacerlo, envíalo de nuevo.',
    en: 'Someone else changed this connection meanwhile, and yours was not saved. If you still want to, send it again.',
  },
  'connection.byVariables': {
    es: 'Está configurado con variables del servidor, y solo se cambia ahí.',
    en: 'It is set by the server’s variables, and changes only there.',
  },
  'connection.saved': { es: 'Guardado por {by} · {date}', en: 'Saved by {by} · {date}' },
  'connection.unreadable': {
    es: 'Los datos guardados ya no se pueden leer, porque cambió el secreto del servidor. Conéctalo de nuevo.',
    en: 'The saved details can no longer be read, because the server’s secret changed. Connect it again.',
  },
  'connection.testKeys': { es: 'Claves de prueba', en: 'Test keys' },
  'connection.testKeys.hint': {
    es: 'Con estas claves no se cobra dinero real, pero los pedidos sí quedan pagados. Cámbialas antes de abrir.',
    en: 'These keys charge no real money, yet orders are marked as paid. Change them before you open.',
  },
  'connection.webhook.came': { es: 'Último webhook: {date}', en: 'Last webhook: {date}' },
  'connection.webhook.none': {
    es: 'Aún no llega ningún webhook. Llegará con el primer pago.',
    en: 'No webhook has come yet. One comes with the first payment.',
  },
  'connection.webhook.refused': {
    es: 'El {date} rechazamos un webhook por su firma. Si era de {service}, revisa los datos del webhook que guardaste.',
    en: 'A webhook was refused for its signature on {date}. If it was from {service}, check the webhook’s details that you saved.',
  },
  'connection.webhook.local': {
    es: 'Esta dirección no es pública con HTTPS, así que el proveedor no podrá usarla. Los pagos se confirman de todos modos, con unos minutos de retraso.',
    en: 'This address is not public over HTTPS, so the provider can’t use it. Payments are still confirmed, a few minutes late.',
  },
  'connection.test': { es: 'Probar', en: 'Test' },
  'connection.test.mail': {
    es: 'Funciona: el servidor aceptó el usuario y la contraseña.',
    en: 'It works: the server accepted the user and the password.',
  },
  'connection.test.provider': {
    es: 'Funciona: {service} aceptó las claves.',
    en: 'It works: {service} accepted the keys.',
  },
  'connection.problem.keys': {
    es: 'El proveedor no aceptó estas claves. Cópialas de nuevo, completas, y revisa si son reales o de prueba.',
    en: 'The provider did not accept these keys. Copy them again in full, and check whether they are live or test keys.',
  },
  'connection.problem.unreachable': {
    es: 'El proveedor no respondió. Inténtalo de nuevo en unos minutos.',
    en: 'The provider did not answer. Try again in a few minutes.',
  },
  'connection.problem.webhookId': {
    es: 'Esa app no tiene un webhook con este ID.',
    en: 'That app has no webhook with this ID.',
  },
  'connection.problem.country': {
    es: 'Estas claves son de una cuenta de otro país, que no cobra en pesos mexicanos.',
    en: 'These keys are of an account in another country, which doesn’t charge in Mexican pesos.',
  },
  'connection.problem.login': {
    es: 'El servidor no aceptó ese usuario con esa contraseña.',
    en: 'The server did not accept that user with that password.',
  },
  'connection.problem.server': {
    es: 'No respondió ningún servidor de correo. Revisa su nombre, el puerto y el cifrado.',
    en: 'No mail server answered. Check its name, the port and the encryption.',
  },
  'connection.problem.tls': {
    es: 'No se logró una conexión segura. Revisa que el cifrado corresponda al puerto y que el certificado del servidor sea válido.',
    en: 'No secure connection could be made. Check that the encryption suits the port, and that the server’s certificate is valid.',
  },
  'connection.invalid.host': {
    es: 'Escribe solo el nombre, como smtp.gmail.com.',
    en: 'Enter only its name, such as smtp.gmail.com.',
  },
  'connection.invalid.port': {
    es: 'Escribe un número, como 465 o 587.',
    en: 'Enter a number, such as 465 or 587.',
  },
  'connection.invalid.key': {
    es: 'No tiene el formato esperado. Revisa en los pasos qué dato debes copiar.',
    en: 'That is not in the expected format. See in the steps which one to copy.',
  },
  'connection.goTo': { es: 'Ir a Conexiones', en: 'Go to Connections' },
  'connection.testKeys.note': {
    es: 'Con claves de prueba: {services}. Sus pagos no traen dinero real.',
    en: 'With test keys: {services}. Their payments bring no real money.',
  },
  'connection.google': { es: 'Entrar con Google', en: 'Sign in with Google' },
  'connection.google.hint': {
    es: 'Tus clientes y tu equipo entran con su cuenta de Google, sin otra contraseña.',
    en: 'Your customers and your team sign in with their Google account, and need no other password.',
  },
  'connection.google.keys': {
    es: 'En console.cloud.google.com, abre Google Auth Platform → Clientes, crea uno de tipo «Aplicación web» y copia su ID y su secreto. En Público, publica la app.',
    en: 'At console.cloud.google.com, open Google Auth Platform → Clients, create one of the type “Web application” and copy its ID and secret. Under Audience, publish the app.',
  },
  'connection.oidc': { es: 'Entrar con otro servicio', en: 'Sign in with another service' },
  'connection.oidc.hint': {
    es: 'Cualquiera que use OpenID Connect. Conecta solo uno de confianza: él decide de quién es cada correo.',
    en: 'Any that uses OpenID Connect. Connect only one that you trust: it decides whose each email is.',
  },
  'connection.oidc.keys': {
    es: 'En ese servicio, registra una aplicación web con secreto, y copia su emisor (issuer), su ID y su secreto.',
    en: 'In that service, register a web application with a secret, and copy its issuer, its ID and its secret.',
  },
  'connection.returnUrl': { es: 'Dirección de regreso', en: 'Return address' },
  'connection.returnUrl.step': {
    es: 'Agrega esta dirección a sus URI de redireccionamiento autorizados.',
    en: 'Add this address to its authorized redirect URIs.',
  },
  'connection.twilio': { es: 'Códigos por SMS o WhatsApp', en: 'Codes by SMS or WhatsApp' },
  'connection.twilio.hint': {
    es: 'Con Twilio Verify, tus clientes entran con su celular y tu equipo lo usa como segundo paso. Twilio cobra por los códigos.',
    en: 'With Twilio Verify, your customers sign in with their phone, and your team can use one as a second step. Twilio charges for the codes.',
  },
  'connection.twilio.keys': {
    es: 'En console.twilio.com, copia tu Account SID y tu Auth Token. En Verify → Services, crea un servicio con el nombre de tu tienda y copia su SID. WhatsApp necesita un remitente tuyo aprobado allá.',
    en: 'At console.twilio.com, copy your Account SID and Auth Token. Under Verify → Services, create a service with your shop’s name and copy its SID. WhatsApp needs a sender of your own that is approved there.',
  },
  'connection.field.label': { es: 'Nombre', en: 'Name' },
  'connection.field.label.hint': {
    es: 'Se lee en el botón: «Continuar con…».',
    en: 'It shows on the button: “Continue with…”.',
  },
  'connection.field.issuer': { es: 'Emisor (issuer)', en: 'Issuer' },
  'connection.field.issuer.hint': {
    es: 'Su dirección, como https://id.ejemplo.mx',
    en: 'Its address, such as https://id.example.com',
  },
  'connection.field.accountSid': { es: 'Account SID (AC…)', en: 'Account SID (AC…)' },
  'connection.field.authToken': { es: 'Auth Token', en: 'Auth Token' },
  'connection.field.serviceSid': { es: 'Service SID (VA…)', en: 'Service SID (VA…)' },
  'connection.field.channels': { es: 'Enviar por', en: 'Send by' },
  'connection.field.dailyLimit': { es: 'Códigos al día, como máximo', en: 'Codes a day, at most' },
  'connection.field.dailyLimit.hint': {
    es: 'El segundo paso del equipo tiene otros tantos, para que nadie te deje fuera.',
    en: 'The team’s second steps get as many again, so that nobody can shut you out.',
  },
  'connection.option.sms': { es: 'SMS', en: 'SMS' },
  'connection.option.whatsapp': { es: 'WhatsApp', en: 'WhatsApp' },
  'connection.option.both': { es: 'SMS y WhatsApp', en: 'SMS and WhatsApp' },
  'connection.codes': {
    es: 'Hoy: {sent, plural, one {# código enviado} other {# códigos enviados}}. Límite diario: {limit}.',
    en: 'Today: {sent, plural, one {# code} other {# codes}} sent. Daily limit: {limit}.',
  },
  'connection.codes.failed': {
    es: 'Hoy {count, plural, one {falló un envío} other {fallaron # envíos}}. {error, select, none {La última vez, Twilio no respondió.} other {El último error de Twilio fue el {error}: búscalo en su ayuda.}}',
    en: '{count, plural, one {One code} other {# codes}} failed today. {error, select, none {The last time, Twilio did not answer.} other {Twilio’s last error was {error}: look it up in its help.}}',
  },
  'connection.disconnect.identity': {
    es: 'Nadie podrá entrar con ese servicio. Quien no tenga contraseña necesitará el correo de la tienda, para recibir un código o elegir una. Si lo conectas de nuevo, sus cuentas siguen vinculadas.',
    en: 'Nobody will be able to sign in with that service. Whoever has no password will need the shop’s email, to get a code or to choose one. If you connect it again, their accounts are still linked.',
  },
  'connection.disconnect.twilio': {
    es: 'Ya no saldrán códigos a celulares. Quien use el suyo como segundo paso necesitará su app o un código de recuperación. Los clientes que solo entran con su celular necesitarán el correo de la tienda, para recibir un código o elegir una contraseña.',
    en: 'No more codes will go to phones. Whoever uses theirs as a second step will need their app or a recovery code. Customers who sign in only by phone will need the shop’s email, to get a code or to choose a password.',
  },
  'connection.problem.issuer': {
    es: 'En esa dirección no respondió un emisor de OpenID Connect con ese mismo nombre. Cópiala tal como la muestra el servicio.',
    en: 'No OpenID Connect issuer of that very name answered there. Copy it exactly as the service shows it.',
  },
  'connection.problem.serviceSid': {
    es: 'Esa cuenta de Twilio no tiene un servicio de Verify con este SID.',
    en: 'That Twilio account has no Verify service with this SID.',
  },
  'connection.invalid.issuer': {
    es: 'Escribe una dirección que empiece con https://',
    en: 'Enter an address that starts with https://',
  },
  'connection.invalid.dailyLimit': {
    es: 'Escribe un número del 1 al 9999.',
    en: 'Enter a number from 1 to 9999.',
  },
} as const
