SwaggerUIBundle({
  url: "/api/v1/schema/",
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  // It draws only the routes that are in view, so the browser cannot search them.
  filter: true,
  defaultModelsExpandDepth: -1,
  // By default the page asks swagger.io for a badge.
  validatorUrl: null,
});
