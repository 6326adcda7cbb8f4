var v=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],U="#e6b42266",I=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],L=e=>e?.[Symbol.for("carom.looks")];function A({colors:e,types:r,geometries:n},t){let s=e[t];if(s)return s;let o=r[t];if(o)return o&8?U:v[o];let{shape:a}=n[t];return a==="circle"||a==="sphere"?v[0]:I[t%I.length]}function O(e){let r=new WeakMap;return n=>{let t=r.get(n);return t===void 0&&r.set(n,t=e(n)),t}}var N="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",W=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${N}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,B=`
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == 1.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color * (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,X=`
out vec2 at;
void main() {
  ${N}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,F=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function S(e,...r){let n=e.createProgram();return r.forEach((t,s)=>{let o=e.createShader(s?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(o,`#version 300 es
precision highp float; precision highp int;${t}`),e.compileShader(o),e.attachShader(n,o)}),e.linkProgram(n),n}function _(e){let r=S(e,W,B),n=S(e,X,F);if(![r,n].every(l=>e.getProgramParameter(l,e.LINK_STATUS)))return null;let t=e.getUniformLocation(r,"scale"),s=Uint16Array.from({length:6*1024},(l,i)=>4*Math.floor(i/6)+[0,1,2,2,1,3][i%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,s,e.STATIC_DRAW);let[o,a]=[0,1].map(()=>{let l=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,l),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),l});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(l,i,c,p){let{width:u,height:E}=e.canvas;e.useProgram(r),e.uniform3f(t,2*c/u,-2*p/E,1/Math.min(c,p)),e.bindTexture(e.TEXTURE_2D,o),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let h=Math.ceil(i/1024);l.fill(0,i*8,h*1024*8);for(let f=0;f<h;f+=2048){let x=Math.min(
h-f,2048),d=l.subarray(f*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,x,0,e.RGBA_INTEGER,e.UNSIGNED_INT,d),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(i,1024),e.UNSIGNED_SHORT,0,x)}},drawLayer(l){e.useProgram(n),e.bindTexture(e.TEXTURE_2D,a),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,l),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var Y=1e-6;function H(e,r){let n=r.filter(([i,c],p)=>i!==r.at(p-1)?.[0]||c!==r.at(p-1)?.[1]),t=[0,1].map(i=>n.reduce((c,p)=>c+p[i],0)/n.length),s=(i,[c,p])=>{let[[u,E],[h,f]]=[n[i],n[(i+1)%n.length]];return((h-u)*(p-E)-(f-E)*(c-u))/Math.hypot(h-u,f-E)},o=Math.sign(s(0,t)),a=n.reduce((i,c,p)=>Math.min(i,o*s(p,t)),1/0);return!n.every((i,c)=>o*s(c,n[(c+2)%n.length])>-Y*a)||!(a>0)?!1:(n.forEach((i,c)=>e.push(...t,...i,...n[(c+1)%n.length],-a)),!0)}function D(e,r,n,t,s){let{shape:o,width:a,height:l,radius:i=0,
loop:c}=r,[p,u]=[Math.cos(s),Math.sin(s)],E=({x:f=0,y:x=0})=>[n+p*f-u*x,t+u*f+p*x],h=r.points?.map(E);if(o==="tilemap")return!1;if(o==="polygon")return H(e,h);if(o==="compound")return r.parts.every(f=>D(e,f,...E(f),s+(f.angle??0)));if(o==="circle")e.push(n,t,i,i,0,i,0);else if(!h)e.push(n,t,a/2,l/2,s,0,o==="rect"?0:1);else for(let f=1;f<h.length+(c?1:0);f++){let[[x,d],[y,m]]=[h[f-1],h[f%h.length]],[C,M]=[Math.hypot(y-x,m-d)/2,Math.atan2(m-d,y-x)];e.push((x+y)/2,(d+m)/2,C+i,i,M,i,0)}return!0}var P=O(
e=>{let r=[];return D(r,e,0,0,0)?Float64Array.from(r):null}),T=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(r,n){let t=this.count++*8;if(t===this.floats.length){let s=new Float32Array(2*t),o=new Uint32Array(s.buffer);o.set(this.integers),Object.assign(this,{floats:s,integers:o})}return this.floats[t+6]=r,this.integers[t+7]=n,t}addCircle({drawX:r,drawY:n},t,s,o){let a=this.next(0,o),{floats:l}=this;l[a]=r[s]-this.centreX,
l[a+1]=n[s]-this.centreY,l[a+2]=l[a+3]=l[a+5]=t[s],l[a+4]=0}addTemplate({drawX:r,drawY:n,drawAngle:t},s,o,a){let l=r[o]-this.centreX,i=n[o]-this.centreY,c=Math.cos(t[o]),p=Math.sin(t[o]);for(let u=0;u<s.length;u+=7){let E=s[u+6],h=this.next(E,a),{floats:f}=this;for(let d=0;d<(E<0?6:2);d+=2)f[h+d]=l+c*s[u+d]-p*s[u+d+1],f[h+d+1]=i+p*s[u+d]+c*s[u+d+1];if(E<0)continue;let x=s[u+3]?0:2*this.pixel/2;f[h+2]=s[u+2]+x,f[h+3]=s[u+3]+x,f[h+4]=s[u+4]+t[o],f[h+5]=s[u+5]+x}}};var $=4,V=1<<18;function z(e){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d",e)}function q(){let e=z({willReadFrequently:!0});e.globalCompositeOperation="copy";let r=new Map;return n=>{let t=r.get(n);return t===void 0&&(r.size===V&&r.clear(),e.fillStyle=n,e.fillRect(0,0,1,1),r.set(n,t=new Int32Array(e.getImageData(0,0,1,1).data.buffer)[0])),t}}var b=class{instances=new T;palette=q();layer=z();layerIsPainted=!1;layerCount=0;begin(r,{background:n="transparent",transform:t,pixel:s}){let{width:o,height:a}=r.canvas,[l,,,i,c,p]=t,u={centreX:(o/2-c)/l,centreY:(a/2-p)/i};Object.assign(this.instances,u,{pixel:s,count:0}),this.layerIsPainted=!1,this.layerCount=0;let E=this.palette(n),[h,f,x,d]=[0,8,16,24].map(y=>(E>>y&255)/255);r.viewport(0,0,r.drawingBufferWidth,r.drawingBufferHeight),r.clearColor(h*d,f*d,x*d,d),r.clear(r.COLOR_BUFFER_BIT)}openLayer({width:r,height:n}){let{layer:t}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(t.canvas.
width!==r||t.canvas.height!==n)&&Object.assign(t.canvas,{width:r,height:n}),t.resetTransform(),t.clearRect(0,0,r,n)),t}flush(r,{transform:n}){let{instances:t}=this;t.count&&r.drawInstances(t.integers,t.count,n[0],n[3]),this.layerIsPainted&&r.drawLayer(this.layer.canvas),t.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({canvas:r},n,t){let{instances:s}=this,{state:o}=t.world,a=L(t.world),l="",i=0;for(let c=0;c<o.count;c++){if(!o.alive[c])continue;let p=t.style?.(c);if(!o.alive[c])continue;
let u=p?.fill===void 0?A(a,c):p.fill,E=a.geometries[c],h=E.shape==="circle"?void 0:P(E);if(h===null||typeof u!="string"||p?.stroke||p?.image){t.bodies(this.openLayer(r),c,c+1);continue}this.layerIsPainted&&this.layerCount<$&&this.flush(n,t),u!==l&&(i=this.palette(l=u)),h?s.addTemplate(o,h,c,i):s.addCircle(o,a.radii,c,i)}}};function K(e,r){if(!("offsetLeft"in e))return;let{offsetLeft:n,offsetTop:t,clientLeft:s,clientTop:o,clientWidth:a,clientHeight:l}=e;r.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+s}px; top: ${t+o}px;
    width: ${a}px; height: ${l}px`,r.isConnected||e.after(r)}function oe(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let r=e,n=r.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let a=r.getContext("2d");if(!a)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:l=>l.paint(a)}}let t=new b,s=t.layer.canvas,
o=n.isContextLost()?null:_(n);return r.addEventListener("webglcontextlost",a=>{a.preventDefault(),o=null}),r.addEventListener("webglcontextrestored",()=>o=_(n)),{canvas:e,get webgl(){return!!o&&!n.isContextLost()},render(a){if(!o||n.isContextLost())return t.layerIsPainted=!1,a.paint(t.openLayer(e)),K(e,s);s.isConnected&&s.remove(),t.begin(n,a),a.under?.(t.openLayer(e)),t.addBodies(n,o,a),a.over?.(t.openLayer(e)),t.flush(o,a)}}}export{oe as createRenderer};
