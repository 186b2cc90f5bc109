package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/google/go-cmp/cmp"

	"souschef/device/web"
)

// description is docs/openapi.yaml with additional properties forbidden, so that an
// undocumented field fails a test. The published file allows them, for fields added later.
var description = sync.OnceValues(func() (*openapi3.T, error) {
	doc, err := openapi3.NewLoader().LoadFromFile("../../docs/openapi.yaml")
	if err != nil {
		return nil, err
	}
	for _, schema := range doc.Components.Schemas {
		closeObjects(schema)
	}
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			if media := operation.Responses.Status(http.StatusOK).Value.Content.Get("application/json"); media != nil {
				closeObjects(media.Schema)
			}
		}
	}
	return doc, nil
})

func closeObjects(ref *openapi3.SchemaRef) {
	if ref == nil {
		return
	}
	schema := ref.Value
	if len(schema.Properties) > 0 && schema.AdditionalProperties.Has == nil {
		schema.AdditionalProperties.Has = new(false)
	}
	closeObjects(schema.Items)
	for _, property := range schema.Properties {
		closeObjects(property)
	}
}

func mustDescription(t testing.TB) *openapi3.T {
	t.Helper()
	doc, err := description()
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// checkDescribed validates a reply against the OpenAPI description. The rig does so in every test.
func checkDescribed(t *testing.T, request *http.Request, got *httptest.ResponseRecorder) {
	t.Helper()
	doc := mustDescription(t)
	for path, item := range doc.Paths.Map() {
		stem, _, open := strings.Cut(path, "{")
		operation := item.GetOperation(request.Method)
		if matches := path == request.URL.Path || open && strings.HasPrefix(request.URL.Path, stem); !matches || operation == nil {
			continue
		}
		input := &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{
				Request: request, Route: &routers.Route{Spec: doc, PathItem: item, Operation: operation},
			},
			Status: got.Code, Header: got.Header(), Options: &openapi3filter.Options{IncludeResponseStatus: true},
		}
		// The full message prints every schema and value, and runs to pages.
		input.Options.WithCustomSchemaErrorFunc(func(e *openapi3.SchemaError) string {
			if e.Origin != nil {
				return e.Origin.Error()
			}
			return strings.Join(e.JSONPointer(), "/") + ": " + e.Reason
		})
		if err := openapi3filter.ValidateResponse(t.Context(), input.SetBodyBytes(got.Body.Bytes())); err != nil {
			t.Fatalf("%s %s gave %d, which is not as described: %v\n%s", request.Method, path, got.Code, err, got.Body)
		}
	}
}

func TestTheDescriptionHasExactlyTheServersRoutes(t *testing.T) {
	doc := mustDescription(t)
	if err := doc.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	var described []string
	for path, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	withBox(t, func(t *testing.T, r *rig) {
		served := web.APIRoutes(web.Options{Emulator: r.box})
		slices.Sort(served)
		slices.Sort(described)
		if diff := cmp.Diff(described, served); diff != "" {
			t.Errorf("routes (-described +served):\n%s", diff)
		}
	})
}

func TestEveryStateOfTheWorkedGamesIsAsDescribed(t *testing.T) {
	for _, name := range []string{"rush/testdata/rush", "rush/testdata/hourglasses", "alacarte/testdata/alacarte"} {
		cases, err := os.ReadFile(filepath.Join("../../game", name+".cases"))
		if err != nil {
			t.Fatal(err)
		}
		withBox(t, func(t *testing.T, r *rig) {
			accepted := 0
			for line := range strings.Lines(string(cases)) {
				if strings.HasPrefix(line, `{"game"`) {
					r.post("games", line)
				} else if strings.HasPrefix(line, `{"move"`) && r.post("moves", line).Code == http.StatusOK {
					accepted++
				}
			}
			if accepted < 30 {
				t.Errorf("%s: only %d moves were accepted", name, accepted)
			}
		})
	}
}
