"use strict";var p=Object.defineProperty;var tv=Object.getOwnPropertyDescriptor;var Ov=Object.getOwnPropertyNames;var Pv=Object.prototype.hasOwnProperty;var Rv=(w,v)=>{for(var A in v)p(w,A,{get:v[A],enumerable:!0})},av=(w,v,A,B)=>{if(v&&typeof v=="object"||typeof v=="function")for(let D of Ov(v))!Pv.call(w,D)&&D!==A&&p(w,D,{get:()=>v[D],enumerable:!(B=tv(v,D))||B.enumerable});return w};var xv=w=>av(p({},"__esModule",{value:!0}),w);var Xv={};Rv(Xv,{createRenderer:()=>fv});module.exports=xv(Xv);var u=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],Ev="#e6b42266",Cv=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],r=w=>w?.[Symbol.for("carom.looks")],j=({alive:w},{types:v},A)=>w[A]&&!(v[A]&16);function Fv({colors:w,types:v,geometries:A},B){let D=w[B];if(D)return D;let E=v[B];if(E)return E&8?Ev:u[E];let{shape:G}=A[B];return G==="circle"||G==="sphere"?u[0]:Cv[B%Cv.length]}var Sv=({color:w,sensor:v})=>w??(v?Ev:void 0),Gv=(w,v)=>w.parts?.flatMap(A=>Gv(A,Sv(A)??v).map(B=>({color:B.color,
geometry:{...w,parts:[B.geometry]}})))??[{color:v,geometry:w}],Iv=z(w=>{let v=Gv(w);return v.some(({color:A})=>A)?v:null}),Tv=4096,m=new Map;function ev(w,v){let A=typeof v!="string"||m.get(v);if(A===void 0&&m.size<Tv){let{shadowColor:B}=w,[D,E]=["red","blue"].map(G=>(w.shadowColor=G,w.shadowColor=v,w.shadowColor));w.shadowColor=B,m.set(v,A=D===E),A||console.warn(`Carom: ${JSON.stringify(v)} is not a CSS colour, so the default is drawn.`)}return A===!1?u[0]:v}function z(w){let v=new WeakMap;return A=>{
let B=v.get(A);return B===void 0&&v.set(A,B=w(A)),B}}var Qv=1<<18;function W(w=1,v=1){let A=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(A,{width:w,height:v}),A.getContext("2d")}function cv(w,v){w.fillStyle=ev(w,v),/^(#|rgb)/.test(`${w.fillStyle}`)||(w.fillStyle=`color-mix(in srgb, ${v}, ${v})`);let A=`${w.fillStyle}`,B=A[0]==="#"?A.match(/\w\w/g)?.map(J=>`0x${J}`):A.match(/-?\d[\d.e-]*/g),[D,E,G,C=1]=(B??[]).map(Number),F=A[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(D*F,E*F,G*F,C*255).
buffer)[0]}function Hv(){let w=W(),v=new Map;return A=>{let B=v.get(A);return B===void 0&&(v.size===Qv&&v.clear(),v.set(A,B=cv(w,A))),B}}var o=32,Y=w=>Math.max(0,Math.min(Math.floor(w),o-1)),Z=class{rows=new Int32Array(o);frame={};size={width:1,height:1};begin(v,A){this.rows.fill(0),this.frame=v,this.size=A}#v(v,A){let{geometries:B,radii:D,scales:E}=r(this.frame.world),G=D[v]?void 0:this.frame.boxOf?.(B[v]),C=G?Math.max(-G.left,G.left+G.width):D[v],F=G?Math.max(-G.top,G.top+G.height):D[v];return C=Math.max(C,A?.size?.[0]/2||0),F=Math.max(F,A?.size?.[1]/2||0),Math.sqrt(C*C+F*F)*(E[v]??1)+2*this.frame.pixel}meet(v,A,B,D,E=this.frame.
world.state){let{rows:G,size:C}=this,{transform:F}=this.frame,J=this.#v(v,A),H=E.drawX[v]*F[0]+F[4],M=E.drawY[v]*F[3]+F[5],e=Y((H-J*F[0])*o/C.width),t=Y((H+J*F[0])*o/C.width),K=Y((M+J*F[3])*o/C.height),N=-1<<e&-1>>>o-1-t,L=0;for(let I=Y((M-J*F[3])*o/C.height);I<=K;I++)L|=G[I]&N,B&&(G[I]|=N);for(let I=0;D&&I<D.length;I++)L|=+this.meet(v,A,B,void 0,D[I]);return L!==0}};function q(w,...v){let A=w.createProgram();return v.forEach((B,D)=>{let E=w.createShader(D?w.FRAGMENT_SHADER:w.VERTEX_SHADER);w.shaderSource(E,`#version 300 es
precision highp float; precision highp int;${B}`),w.compileShader(E),w.attachShader(A,E)}),w.linkProgram(A),w.getProgramParameter(A,w.LINK_STATUS)?A:null}function h(w,v){let A=w.createTexture();w.bindTexture(w.TEXTURE_2D,A);for(let B of[w.TEXTURE_MIN_FILTER,w.TEXTURE_MAG_FILTER])w.texParameteri(w.TEXTURE_2D,B,v);return A}function d(w,v){w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{w.texImage2D(w.TEXTURE_2D,0,w.RGBA,w.RGBA,w.UNSIGNED_BYTE,v)}finally{w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var Lv=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var l=class{known=new WeakMap;frame=0;constructor(v){this.gl=v,this.largest=v.getParameter(v.MAX_TEXTURE_SIZE)}of(v){if(typeof v!="object")return;let{gl:A}=this,B=this.known.get(v);B||(B={texture:h(A,A.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(v,B));let E=v instanceof ImageBitmap||(v.complete?v.src+v.currentSrc:this.frame);return B.version!==E&&(B.version=E,B.width=v.complete===!1?0:v.naturalWidth??v.videoWidth??v.displayWidth??v.width,B.height=v.naturalHeight??v.videoHeight??
v.displayHeight??v.height,B.isRefused=!(Math.max(B.width,B.height)<=this.largest),!B.isRefused&&B.width&&B.height&&this.#v(B,v)),B.isRefused?void 0:B}#v(v,A){let{gl:B}=this;B.bindTexture(B.TEXTURE_2D,v.texture);try{if(A instanceof ImageBitmap||A.naturalWidth){let D=W(v.width,v.height);D.drawImage(A,0,0,v.width,v.height),A=D.canvas}d(B,A)}catch{v.isRefused=!0}}};var s=8,V=0,$=1,vv=2,X=4,f=8,i=1024,Jv=2048,Mv="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",nv=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${Mv}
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
  sprite = int(b.z) - ${vv};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${X}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,Uv=w=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${f}];
out vec4 result;
${Lv}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${$}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:w},(v,A)=>`if (sprite >> 2 == ${A}) result = pick(sheets[${A}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,ov=`
out vec2 at;
void main() {
  ${Mv}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,sv=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function wv(w){let v=[0,1,f].map(C=>q(w,nv,Uv(C))),A=q(w,ov,sv);if(!A||v.includes(null))return null;let B=v.map(C=>(w.useProgram(C),w.uniform1iv(w.getUniformLocation(C,"sheets"),Array.from({length:f},(F,J)=>1+J)),w.getUniformLocation(C,"scale"))),D=Uint16Array.from({length:6*i},(C,F)=>4*Math.floor(F/6)+[0,1,2,2,1,3][F%6]);w.bindBuffer(w.ELEMENT_ARRAY_BUFFER,w.createBuffer()),w.bufferData(w.ELEMENT_ARRAY_BUFFER,D,w.STATIC_DRAW);let[E,G]=[0,1].map(()=>h(
w,w.NEAREST));return w.enable(w.BLEND),w.blendFunc(w.ONE,w.ONE_MINUS_SRC_ALPHA),{sheets:new l(w),drawInstances(C,F,J,H,M){let{width:e,height:t}=w.canvas,K=Math.min(J.length,2);w.useProgram(v[K]),w.uniform3f(B[K],2*H/e,-2*M/t,1/Math.min(H,M));for(let I=J.length;I>=0;I--)w.activeTexture(w.TEXTURE0+I),w.bindTexture(w.TEXTURE_2D,I?J[I-1].texture:E);let[N,L]=[Math.min(F,i),Math.ceil(F/i)];C.fill(0,F*s,L*N*s);for(let I=0;I<L;I+=Jv){let O=Math.min(L-I,Jv),R=C.subarray(I*i*s);w.texImage2D(w.TEXTURE_2D,0,
w.RGBA32UI,2*N,O,0,w.RGBA_INTEGER,w.UNSIGNED_INT,R),w.drawElementsInstanced(w.TRIANGLES,6*N,w.UNSIGNED_SHORT,0,O)}},drawLayer(C){w.useProgram(A),w.bindTexture(w.TEXTURE_2D,G),d(w,C),w.drawArrays(w.TRIANGLE_STRIP,0,4)}}}var iv=1e-6;function Vv(w,v){let A=v.filter(([F,J],H)=>F!==v.at(H-1)?.[0]||J!==v.at(H-1)?.[1]),B=[0,1].map(F=>A.reduce((J,H)=>J+H[F],0)/A.length),D=(F,[J,H])=>{let[[M,e],[t,K]]=[A[F],A[(F+1)%A.length]];return((t-M)*(H-e)-(K-e)*(J-M))/Math.hypot(t-M,K-e)},E=Math.sign(D(0,B)),G=A.reduce((F,J,H)=>Math.min(F,E*D(H,B)),1/0);return!A.every((F,J)=>E*D(J,A[(J+2)%A.length])>-iv*G)||!(G>0)?!1:(A.forEach((F,J)=>w.push(...B,...F,...A[(J+1)%A.length],-G)),!0)}function Nv(w,v,A,B,D){let{shape:E,width:G,height:C,
radius:F=0,loop:J,cornerRadius:H=0,holes:M}=v,[e,t]=[Math.cos(D),Math.sin(D)],K=({x:L=0,y:I=0})=>[A+e*L-t*I,B+t*L+e*I],N=v.points?.map(K);if(E==="tilemap")return!1;if(E==="polygon")return!H&&!M?.length&&Vv(w,N);if(E==="compound")return v.parts.every(L=>Nv(w,L,...K(L),D+(L.angle??0)));if(E==="circle")w.push(A,B,F,F,0,F,V);else if(N)for(let L=1;L<N.length+(J?1:0);L++){let[[I,O],[R,a]]=[N[L-1],N[L%N.length]],[P,U]=[Math.hypot(R-I,a-O)/2,Math.atan2(a-O,R-I)];w.push((I+R)/2,(O+a)/2,P+F,F,U,F,V)}else{
let L=Math.min(H,G/2,C/2);w.push(A,B,G/2,C/2,D,L,E==="rect"?V:$)}return!0}var Bv=z(w=>{let v=[];return Nv(v,w,0,0,0)?Float64Array.from(v):null}),_=65535/X;function Kv({shape:w,cornerRadius:v},{clip:A,size:B,frame:D},{width:E,height:G}){return A&&(B||v||w!=="circle"&&w!=="ellipse"&&w!=="rect")?!1:D?D[0]+D[2]<_&&D[1]+D[3]<_:E<_&&G<_}var Av=(w,v)=>w*X+.5|v*X+.5<<16,b=class{floats=new Float32Array(i*s);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(v,A){let B=this.
count++*s;if(B===this.floats.length){let D=new Float32Array(2*B),E=new Uint32Array(D.buffer);E.set(this.integers),Object.assign(this,{floats:D,integers:E})}return this.floats[B+6]=v,this.integers[B+7]=A,B}addCircle({drawX:v,drawY:A},{radii:B,scales:D},E,G){let C=this.next(V,G),{floats:F}=this;F[C]=v[E]-this.centreX,F[C+1]=A[E]-this.centreY,F[C+2]=F[C+3]=F[C+5]=B[E]*(D[E]??1),F[C+4]=0}addGrains({spots:v,end:A,radius:B,isRound:D,colors:E},G){E.map(G).forEach((C,F)=>{for(let J=0;J<A;J+=3){if((v[J+2]|
0)%E.length!==F)continue;let H=this.next(V,C),{floats:M}=this;M[H]=v[J]-this.centreX,M[H+1]=v[J+1]-this.centreY,M[H+2]=M[H+3]=B,M[H+4]=0,M[H+5]=D?B:0}})}addSprite({drawX:v,drawY:A,drawAngle:B},D,E,{frame:G,size:C,flipX:F,clip:J},H,M,e){let t=J&&D.geometries[E].shape!=="rect",K=G?Av(G[2],G[3]):Av(M.width,M.height),N=this.next(vv+4*e+(t?2:0)+(F?1:0),K),{floats:L}=this,I=D.scales[E]??1,O=B[E],R=v[E]-this.centreX,a=A[E]-this.centreY;if(H){let P=(H.left+H.width/2)*I,U=(H.top+H.height/2)*I;(P||U)&&(R+=
Math.cos(O)*P-Math.sin(O)*U,a+=Math.sin(O)*P+Math.cos(O)*U)}L[N]=R,L[N+1]=a,L[N+2]=I*(C?C[0]/2:H?H.width/2:D.radii[E]),L[N+3]=I*(C?C[1]/2:H?H.height/2:D.radii[E]),L[N+4]=O,this.integers[N+5]=G?Av(G[0],G[1]):0}addTemplate({drawX:v,drawY:A,drawAngle:B},D,E,G,C=1){let F=v[E]-this.centreX,J=A[E]-this.centreY,H=Math.cos(B[E])*C,M=Math.sin(B[E])*C;for(let e=0;e<D.length;e+=s-1){let t=D[e+6],K=this.next(t<0?t*C:t,G),{floats:N}=this;for(let I=0;I<(t<0?6:2);I+=2)N[K+I]=F+H*D[e+I]-M*D[e+I+1],N[K+I+1]=J+M*
D[e+I]+H*D[e+I+1];if(t<0)continue;let L=D[e+3]?0:2*this.pixel/2;N[K+2]=D[e+2]*C+L,N[K+3]=D[e+3]*C+L,N[K+4]=D[e+4]+B[E],N[K+5]=D[e+5]*C+L}}};var rv=4,g=class{instances=new b;palette=Hv();layer=W();layerIsPainted=!1;layerCount=0;footprints=new Z;slots=[];begin(v,{background:A="transparent",transform:B,pixel:D}){let{width:E,height:G}=v.canvas,[C,,,F,J,H]=B,M={centreX:(E/2-J)/C,centreY:(G/2-H)/F};Object.assign(this.instances,M,{pixel:D,count:0}),this.layerIsPainted=!1,this.layerCount=0;let e=this.palette(A),[t,K,N,L]=[0,8,16,24].map(I=>(e>>I&255)/255);v.viewport(0,0,v.drawingBufferWidth,v.drawingBufferHeight),v.clearColor(t*L,K*L,N*L,L),
v.clear(v.COLOR_BUFFER_BIT)}openLayer({width:v,height:A}){let{layer:B}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(B.canvas.width!==v||B.canvas.height!==A)&&Object.assign(B.canvas,{width:v,height:A}),B.resetTransform(),B.clearRect(0,0,v,A)),B}drawInstances(v,{transform:A}){let{instances:B,slots:D}=this;B.count&&v.drawInstances(B.integers,B.count,D,A[0],A[3]),B.count=D.length=0}flush(v,A){this.drawInstances(v,A),this.layerIsPainted&&v.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:v},A,B){let{matter:D}=r(B.world);if(!D)return;let[E,G,C,F,J,H]=B.transform,M=t=>{this.layerIsPainted&&this.flush(A,B),this.instances.addGrains(t,this.palette)},e=()=>{this.openLayer(v).save(),this.layer.setTransform(E,G,C,F,J,H)};D.paint(this.layer,B.ask,B.pixel,{open:e,addGrains:M}),this.layerCount=0}addBodies({canvas:v},A,B){let{instances:D,footprints:E,slots:G}=this,{state:C}=B.world,F=r(B.world);E.begin(B,v),A.sheets.frame++;let[J,H]=["",0],M;for(let e=0,
t;e<C.count;e++){if(!j(C,F,e))continue;let K=B.style?.(e);if(B.style&&!j(C,F,e))continue;let N=K?.image;N&&N!==t&&(M=A.sheets.of(t=N));let L=K?.fill===void 0?!N&&Fv(F,e):K.fill,I=F.geometries[e],O=L&&I.shape!=="circle"?Bv(I):void 0,R=this.layerCount>=rv,a=B.imager?.(e,K);if(O===null||L&&typeof L!="string"||K?.stroke||N&&!(M&&Kv(I,K,M))||R&&this.layerIsPainted&&E.meet(e,K,!1,a)){R&&E.meet(e,K,!0,a),B.bodies(this.openLayer(v),e,e+1);continue}this.layerIsPainted&&!R&&this.flush(A,B);for(let x=L&&C,
y=0;x;x=a?.[y++]){L!==J&&(H=this.palette(J=L));let Dv=I.parts&&K?.fill===void 0&&Iv(I);Dv?this.addCoats(x,Dv,e,L,F.scales[e]):O?D.addTemplate(x,O,e,H,F.scales[e]):D.addCircle(x,F,e,H)}if(!N||!M?.width)continue;let P=0;for(;P<G.length&&G[P]!==M;)P++;P===f&&(this.drawInstances(A,B),P=0),G[P]=M;let U=K.size||I.shape==="circle"?void 0:B.boxOf?.(I);for(let x=C,y=0;x;x=a?.[y++])D.addSprite(x,F,e,K,U,M,P)}}addCoats(v,A,B,D,E){for(let G of A){let C=Bv(G.geometry);this.instances.addTemplate(v,C,B,this.palette(
G.color??D),E)}}};function Wv(w,v){if(!("offsetLeft"in w))return;let{offsetLeft:A,offsetTop:B,clientLeft:D,clientTop:E,clientWidth:G,clientHeight:C}=w;v.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${A+D}px; top: ${B+E}px;
    width: ${G}px; height: ${C}px`,v.isConnected||w.after(v)}function fv(w){if(typeof w?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${w===null?null:typeof w}.`);let v=w,A=v.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!A){let C=v.getContext("2d");if(!C)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:w,webgl:!1,render:F=>F.paint(C)}}let B=new g,D=B.layer.canvas,
E=()=>{D.isConnected&&D.remove()},G=A.isContextLost()?null:wv(A);return v.addEventListener("webglcontextlost",C=>{C.preventDefault(),G=null}),v.addEventListener("webglcontextrestored",()=>G=wv(A)),{canvas:w,get webgl(){return!!G&&!A.isContextLost()},release:E,render(C){if(!G||A.isContextLost())return B.layerIsPainted=!1,C.paint(B.openLayer(w)),Wv(w,D);E(),B.begin(A,C),C.under?.(B.openLayer(w)),C.world&&B.addMatter(A,G,C),C.world&&B.addBodies(A,G,C),C.over?.(B.openLayer(w)),B.flush(G,C)}}}
